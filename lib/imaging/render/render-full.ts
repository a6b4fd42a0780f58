import { develop } from "@/lib/imaging/engine/develop";
import type { OnProgress } from "@/lib/imaging/engine/progress";
import { markedShare } from "@/lib/imaging/pixels/masks";
import { encodePng } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { takeColour } from "@/lib/imaging/studio/hosted/take-colour";
import { applyEdits } from "./apply-edits";
import { type EncodedOptions, encodeOptions, type OutputFormat } from "./encode-options";
import { type EditedPlan, planOf } from "./plan-of";
import { readLayers, type Recipe } from "./recipe";

export interface RenderedPhoto<F extends OutputFormat> extends Pick<EditedPlan, "newPalette"> {
  options: EncodedOptions<F>;
  damageMap: Uint8Array;
  /** The part of the picture inside that map. */
  repairedShare: number;
}

/** Apart from the rest, so that the damage map's pixels are freed before the next steps need room. */
async function mend(recipe: Recipe, onProgress: OnProgress) {
  const layers = await readLayers(recipe);
  await releaseMemory();
  onProgress(0);
  const planned = await planOf(recipe, layers, "full");
  await applyEdits(layers, recipe);
  const { repaired, damageMap } = layers;
  return {
    repaired,
    ...planned,
    damageMap: await encodePng(damageMap),
    repairedShare: markedShare(damageMap),
  };
}

/** All three options from a recipe. */
export async function renderFull<F extends OutputFormat>(
  { recipe, formats }: { recipe: Recipe; formats: readonly F[] },
  onProgress: OnProgress,
): Promise<RenderedPhoto<F>> {
  const { repaired, plan, ...findings } = await mend(recipe, onProgress);
  await releaseMemory();
  const { enhancedSize: size, colours } = recipe;
  const pictures = await develop(repaired, plan, { ...recipe, size, onProgress });
  if (colours) {
    for (const picture of new Set([pictures.restored, pictures.enhanced]))
      await takeColour(picture, colours);
  }
  onProgress(1);
  return { options: await encodeOptions(pictures, formats, recipe), ...findings };
}
