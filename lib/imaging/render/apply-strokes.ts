import { mendStrokes } from "@/lib/imaging/engine/fill/mend-strokes";
import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { MARKED } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { paintOverRepairs } from "./paint-repairs";

/** The original and the engine's work on it, all of one size. */
export interface Layers {
  /** Read only if a Keep stroke needs it, since at 80 megapixels there is no room to hold it. */
  readOriginal(): Promise<Raster>;
  repaired: Raster;
  damageMap: Raster;
}

/**
 * Changes option1 and its damage map in place, by strokes that were painted on a photo of size
 * `photo`. Outside the strokes every pixel stays the engine's.
 */
export async function applyStrokes(
  { readOriginal, repaired, damageMap }: Layers,
  strokes: Stroke[],
  photo: Size,
): Promise<void> {
  // Also what a later Keep stroke takes back, so that keeping one part repaints no other.
  const mends = strokes.filter(({ brush }) => brush === "mend");
  await mendStrokes(
    repaired,
    { ...repaired, data: paintStrokes(mends, photo, repaired) },
    damageMap,
  );

  await releaseMemory();
  const paint = paintOverRepairs(strokes, photo, damageMap);
  const original = paint.includes(PAINT.keep) ? await readOriginal() : repaired;
  for (let index = 0; index < paint.length; index++) {
    if (paint[index] === PAINT.mend) damageMap.data[index] = MARKED;
    if (paint[index] !== PAINT.keep) continue;
    damageMap.data[index] = 0;
    for (let at = index * 3; at < index * 3 + 3; at++) repaired.data[at] = original.data[at];
  }
}
