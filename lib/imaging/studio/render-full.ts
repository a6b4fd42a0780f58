import { encodeOptions } from "@/lib/imaging/encode-options";
import { markedShare } from "../pixels/masks";
import { encodePng, type Raster } from "../pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import type { OutputFormat, RestoredPhoto } from "@/lib/imaging/worker/messages";
import { applyEdits } from "./apply-edits";
import { correctionAt } from "./colour-strength";
import { type Correct, enhance } from "./engine";
import { takeColour } from "./hosted/take-colour";
import { readLayers, type Recipe } from "./recipe";

export interface TouchedUpPhoto {
  options: RestoredPhoto<OutputFormat>["options"];
  damageMap: Uint8Array;
  /** The part of the picture inside that map. */
  repairedShare: number;
}

/** Apart from the rest, so that the original can be freed before the next steps need its room. */
async function repairAndPlanColour(
  recipe: Recipe,
  stopIfAsked: () => void,
): Promise<{ repaired: Raster; damageMap: Raster; correct: Correct }> {
  const layers = await readLayers(recipe);
  await releaseMemory();
  stopIfAsked();
  // Judged on the engine's repair, so that a stroke in one corner cannot shift the whole tone.
  const correct = await correctionAt(recipe.colourStrength, layers.repaired);
  await applyEdits(layers, recipe);
  return { repaired: layers.repaired, damageMap: layers.damageMap, correct };
}

/** Encodes the damage map at once, so that its pixels too can be freed. */
async function finishRepair(recipe: Recipe, stopIfAsked: () => void) {
  const { repaired, damageMap, correct } = await repairAndPlanColour(recipe, stopIfAsked);
  await releaseMemory();
  const damage = { damageMap: await encodePng(damageMap), repairedShare: markedShare(damageMap) };
  return { repaired, correct, damage };
}

/** All three options at full size. Gives up soon after `stopFlag[0]` is set by another thread. */
export async function renderFull(recipe: Recipe, stopFlag: Int32Array): Promise<TouchedUpPhoto> {
  const stopIfAsked = (): void => {
    if (Atomics.load(stopFlag, 0)) throw new Error("The touch-up was stopped");
  };
  const { repaired, correct, damage } = await finishRepair(recipe, stopIfAsked);
  await releaseMemory();
  const { restored, enhanced } = await enhance(repaired, {
    correct,
    size: recipe.enhancedSize,
    onProgress: stopIfAsked,
  });
  if (recipe.colours) {
    for (const picture of new Set([restored, enhanced])) await takeColour(picture, recipe.colours);
  }
  stopIfAsked();

  return {
    options: await encodeOptions({ repaired, restored, enhanced }, ["jpg", "png"]),
    ...damage,
  };
}
