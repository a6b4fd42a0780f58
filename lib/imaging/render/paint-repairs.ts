import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** Like `paintStrokes`, on a plane of the damage map's size, where a stroke can also cover whole repairs. */
export function paintOverRepairs(strokes: Stroke[], photo: Size, damageMap: Raster): Uint8Array {
  const { data, width } = damageMap;
  const paint = paintStrokes(strokes, photo, damageMap);
  const taps = strokes.filter(({ brush, isWholeRepair }) => brush === "keep" && isWholeRepair);
  if (taps.length === 0) return paint;
  const reached = paintStrokes(taps, photo, damageMap);
  const waiting: number[] = [];
  for (let at = reached.indexOf(PAINT.keep); at >= 0; at = reached.indexOf(PAINT.keep, at + 1))
    waiting.push(at);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    for (const near of [index - 1, index + 1, index - width, index + width]) {
      if (!data[near] || reached[near] || Math.abs((near % width) - (index % width)) > 1) continue;
      reached[near] = PAINT.keep;
      paint[near] ||= PAINT.keep;
      waiting.push(near);
    }
  }
  return paint;
}
