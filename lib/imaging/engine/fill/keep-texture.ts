import { clamp } from "@/lib/domain/numbers";
import { type Field, fieldOf, localMean } from "@/lib/imaging/pixels/fields";
import { forEachMarked } from "@/lib/imaging/pixels/masks";
import { blur, brightnessOf, clamped, type Raster } from "@/lib/imaging/pixels/raster";
import type { Fill } from "./half-size";

/** In pixels. Beyond `texture` lies tone, as of a stain or a fold. Within `line`, a hairline shows best. */
const REACH = { line: 1.5, texture: 5 };
/** Detail that is this many times stronger than the usual around it is wholly a mark. */
const BOLDEST = 2.5;

async function detailOf(plane: Raster, reach: number): Promise<Field> {
  const [levels, tones] = [plane.data, (await blur(plane, reach)).data];
  return fieldOf(plane, (at) => levels[at] - tones[at]);
}

/** The size of the detail near each pixel, in quarters of a level. */
function strengthOf({ values, width, height }: Field): Promise<Raster> {
  const data = new Uint8Array(values.length);
  for (let at = 0; at < data.length; at++) data[at] = Math.min(255, 4 * Math.abs(values[at]) + 1);
  return blur({ data, width, height }, 1);
}

/** Carried in from around the hole. A mean of logarithms, so that one edge does not pass for texture. */
async function usualStrength(detail: Field, hole: Raster): Promise<(index: number) => number> {
  const { data } = await strengthOf(detail);
  const logarithms = fieldOf(hole, (at) => Math.log(data[at]));
  const isSound = fieldOf(hole, (at) => Number(hole.data[at] === 0));
  const { values } = localMean(logarithms, isSound, REACH.texture);
  return (index) => Math.exp(values[index]);
}

/** The detail within `reach` that the guess lacks, and how many times stronger it is than the usual. */
async function lostDetail(guessed: Raster, seen: Raster, hole: Raster, reach: number) {
  const [own, other] = await Promise.all([detailOf(guessed, reach), detailOf(seen, reach)]);
  const lost = fieldOf(hole, (at) => other.values[at] - own.values[at]);
  const [strength, usualAt] = await Promise.all([strengthOf(lost), usualStrength(own, hole)]);
  return { lost, boldnessAt: (index: number) => strength.data[index] / usualAt(index) };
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
    for (let at = index * 3; at < index * 3 + 3; at++)
      levels[at] += share * texture.lost.values[index];
  });
}
