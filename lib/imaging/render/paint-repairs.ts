import type { Size } from "@/lib/domain/size";
import { isPointer, type Stroke, strokesOf } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { forEachMarked } from "@/lib/imaging/pixels/masks";
import { levelUnder, type Raster } from "@/lib/imaging/pixels/raster";
import { takenBack } from "./take-back";

/** Repairs that lie apart in a preview can touch at full size, so this stops at what `previewed` marks. */
function paintJoined(
  paint: Uint8Array,
  taps: Stroke[],
  photo: Size,
  damageMap: Raster,
  previewed?: Raster,
): void {
  const { data, width } = damageMap;
  const reached = paintStrokes(taps, photo, damageMap);
  const waiting: number[] = [];
  for (let at = reached.indexOf(PAINT.keep); at >= 0; at = reached.indexOf(PAINT.keep, at + 1))
    waiting.push(at);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    for (const near of [index - 1, index + 1, index - width, index + width]) {
      if (!data[near] || reached[near] || Math.abs((near % width) - (index % width)) > 1) continue;
      if (previewed && !paint[near] && levelUnder(previewed, near, damageMap) > 0) continue;
      reached[near] = PAINT.keep;
      paint[near] ||= PAINT.keep;
      waiting.push(near);
    }
  }
}

/**
 * Like `paintStrokes`, on a plane of the damage map's size, where a stroke can also cover whole
 * repairs. `previewed` is the map, of any size, that these strokes left in the preview.
 */
export async function paintOverRepairs(
  strokes: Stroke[],
  photo: Size,
  damageMap: Raster,
  previewed?: Raster,
): Promise<Uint8Array> {
  const paint = paintStrokes(strokes, photo, damageMap);
  const taps = strokesOf("keep", strokes).filter(
    (each) => each.isWholeRepair && each.includesJoined,
  );
  if (taps.length > 0) paintJoined(paint, taps, photo, damageMap, previewed);

  if (!strokes.some(isPointer)) return paint;
  const taken = await takenBack(strokes, photo, damageMap, previewed);
  forEachMarked(damageMap, (index) => {
    if (levelUnder(taken, index, damageMap) > 0) paint[index] = PAINT.keep;
  });
  return paint;
}
