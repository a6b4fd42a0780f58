import { encodePhoto } from "@/lib/imaging/encode-photo";
import { markedShare } from "@/lib/imaging/engine/pixels/masks";
import type { EncodedOption, OutputFormat, RestoredPhoto } from "@/lib/imaging/worker/messages";
import { applyRepairs } from "./apply-repairs";
import { correctionAt } from "./colour-strength";
import { enhance } from "./engine";
import { takeColour } from "./hosted/take-colour";
import { encodePng, type Picture } from "./pixels";
import { readLayers, type Recipe } from "./recipe";

export interface TouchedUpPhoto {
  options: RestoredPhoto<OutputFormat>["options"];
  damageMap: Uint8Array;
  /** The part of the picture inside that map. */
  repairedShare: number;
}

async function encodeOption(picture: Picture): Promise<EncodedOption<OutputFormat>> {
  const [jpg, png] = await Promise.all([encodePhoto(picture, "jpg"), encodePhoto(picture, "png")]);
  return { width: picture.width, height: picture.height, files: { jpg, png } };
}

/** All three options at full size. Gives up soon after `stopFlag[0]` is set by another thread. */
export async function renderFull(recipe: Recipe, stopFlag: Int32Array): Promise<TouchedUpPhoto> {
  const stopIfAsked = (): void => {
    if (Atomics.load(stopFlag, 0)) throw new Error("The touch-up was stopped");
  };
  const layers = await readLayers(recipe);
  stopIfAsked();
  const { repaired, damageMap } = applyRepairs(layers, recipe.strokes, recipe.photo);
  // Judged on the engine's repair, so that a stroke in one corner cannot shift the whole tone.
  const correct = await correctionAt(recipe.colourStrength, layers.repaired);
  const { restored, enhanced } = await enhance(repaired, correct, stopIfAsked);
  if (recipe.colours) {
    for (const picture of new Set([restored, enhanced])) await takeColour(picture, recipe.colours);
  }
  stopIfAsked();

  const [option3, option2, option1] = await Promise.all(
    [enhanced, restored, repaired].map(encodeOption),
  );
  return {
    options: { option1, option2, option3 },
    damageMap: await encodePng(damageMap),
    repairedShare: markedShare(damageMap),
  };
}
