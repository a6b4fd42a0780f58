import type { Size } from "@/lib/domain/size";
import { correctionOf } from "@/lib/imaging/engine/colour/treatment";
import { copyRaster, fitWithin, type Raster, toSharp } from "@/lib/imaging/pixels/raster";
import { takeColour } from "@/lib/imaging/studio/hosted/take-colour";
import { applyEdits } from "./apply-edits";
import type { Layers } from "./apply-strokes";
import { planOf, readSmallLayers, type Recipe } from "./recipe";

const DRAFT_SIDE = 1400;

export interface Draft {
  repaired: Raster;
  restored: Raster;
  /** What the edits were applied to. */
  layers: Layers;
}

/** The edits on a small copy. It leaves out noise reduction and sharpening, which take longest. */
export async function draftAt(recipe: Recipe, size: Size): Promise<Draft> {
  const layers = await readSmallLayers(recipe, size);
  const [repaired, damageMap] = [layers.repaired, layers.damageMap].map(copyRaster);
  await applyEdits({ ...layers, repaired, damageMap }, recipe);
  const restored = copyRaster(repaired);
  correctionOf((await planOf(recipe, layers)).treatment, recipe.colourStrength)(restored);
  if (recipe.colours) await takeColour(restored, recipe.colours);
  return { repaired, restored, layers };
}

export async function renderDraft(
  recipe: Recipe,
): Promise<{ repaired: Uint8Array; restored: Uint8Array }> {
  const draft = await draftAt(recipe, fitWithin(recipe.photo, DRAFT_SIDE));
  const [repaired, restored] = await Promise.all(
    [draft.repaired, draft.restored].map((picture) =>
      toSharp(picture).jpeg({ quality: 88 }).toBuffer(),
    ),
  );
  return { repaired, restored };
}
