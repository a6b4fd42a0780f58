import { fitWithin, type Size } from "@/lib/domain/size";
import { correctionOf } from "@/lib/imaging/engine/colour/treatment";
import { inColour } from "@/lib/imaging/engine/develop";
import { copyRaster, type Raster, toSharp } from "@/lib/imaging/pixels/raster";
import { takeColour } from "@/lib/imaging/studio/hosted/take-colour";
import { applyEdits } from "./apply-edits";
import type { Layers } from "./apply-strokes";
import { planOf } from "./plan-of";
import { readSmallLayers, type Recipe } from "./recipe";

const DRAFT_SIDE = 1400;

export interface Draft {
  repaired: Raster;
  restored: Raster;
  coloured?: Raster;
  /** What the edits were applied to. */
  layers: Layers;
}

/** The edits on a small copy. It leaves out noise reduction and sharpening, which take longest. */
export async function draftAt(recipe: Recipe, size: Size): Promise<Draft> {
  const layers = await readSmallLayers(recipe, size);
  const [repaired, damageMap] = [layers.repaired, layers.damageMap].map(copyRaster);
  await applyEdits({ ...layers, repaired, damageMap }, recipe);
  const restored = copyRaster(repaired);
  const { plan } = await planOf(recipe, layers, "draft");
  correctionOf(plan.treatment, recipe.colourStrength)(restored);
  const coloured = await inColour(restored, plan, recipe, recipe.photo);
  if (recipe.colours) await takeColour(restored, recipe.colours);
  return { repaired, restored, coloured, layers };
}

export async function renderDraft(
  recipe: Recipe,
): Promise<Partial<Record<"repaired" | "restored" | "coloured", Uint8Array>>> {
  const { repaired, restored, coloured } = await draftAt(
    recipe,
    fitWithin(recipe.photo, DRAFT_SIDE),
  );
  const encode = (picture: Raster) => toSharp(picture).jpeg({ quality: 88 }).toBuffer();
  return {
    repaired: await encode(repaired),
    restored: await encode(restored),
    coloured: coloured && (await encode(coloured)),
  };
}
