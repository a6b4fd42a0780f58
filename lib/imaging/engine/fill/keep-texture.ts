import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { forEachMarked } from "@/lib/imaging/pixels/masks";
import { blur, brightnessOf, clamped, type Raster } from "@/lib/imaging/pixels/raster";
import { carriedIn } from "./carry-in";
import type { Fill } from "./half-size";

/** In pixels. Beyond `texture` lies tone, as of a stain or a fold. Within `line`, a hairline shows best. */
const REACH = { line: 1.5, texture: 5 };
/** Detail that is this many times stronger than the usual around it is wholly a mark. */
const BOLDEST = 2.5;

/** The size of some detail near each pixel, in quarters of a level. */
async function strengthOf(detail: Int16Array, { width, height }: Size): Promise<Uint8Array> {
  const data = new Uint8Array(detail.length);
  for (let at = 0; at < data.length; at++) data[at] = Math.min(255, 4 * Math.abs(detail[at]) + 1);
  return (await blur({ data, width, height }, 1)).data;
}

/** The detail within `reach` that the guess lacks, and how many times stronger it is than the usual. */
async function lostDetail(guessed: Raster, seen: Raster, hole: Raster, reach: number) {
  const [guessedTone, seenTone] = await Promise.all([blur(guessed, reach), blur(seen, reach)]);
  const [own, lost] = [new Int16Array(hole.data.length), new Int16Array(hole.data.length)];
  for (let at = 0; at < own.length; at++) {
    own[at] = guessed.data[at] - guessedTone.data[at];
    lost[at] = seen.data[at] - seenTone.data[at] - own[at];
  }
  const [ownStrength, strength] = await Promise.all([
    strengthOf(own, hole),
    strengthOf(lost, hole),
  ]);
  // A mean of logarithms, so that one edge does not pass for texture.
  const usualAt = carriedIn(hole, (index) => Math.log(ownStrength[index]));
  return { lost, boldnessAt: (index: number) => strength[index] / Math.exp(usualAt(index)) };
}

/**
 * A fill from the surroundings alone holds no flaw, but is a smudge on cloth or foliage. This gives
 * it, in place, the detail of a fill that `saw` under the hole, as far as that is no bolder than
 * the texture around. Tone and colour stay its own.
 */
export async function keepTexture(blind: Fill, saw: Fill, hole: Raster): Promise<void> {
  const [guessed, seen] = [brightnessOf(blind.picture), brightnessOf(saw.picture)];
  const [lines, texture] = await Promise.all(
    [REACH.line, REACH.texture].map((reach) => lostDetail(guessed, seen, hole, reach)),
  );
  const levels = clamped(blind.picture);
  forEachMarked(hole, (index) => {
    const boldness = Math.max(lines.boldnessAt(index), texture.boldnessAt(index));
    const share = clamp((BOLDEST - boldness) / (BOLDEST - 1), 0, 1);
    blind.kept.data[index] = share * saw.kept.data[index];
    for (let at = index * 3; at < index * 3 + 3; at++) levels[at] += share * texture.lost[index];
  });
}
