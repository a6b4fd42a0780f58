import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import type { Raster } from "@/lib/imaging/pixels/raster";

function isMarkedAt(mask: Raster, index: number, { width, height }: Size): boolean {
  const x = Math.floor((((index % width) + 0.5) * mask.width) / width);
  const y = Math.floor(((Math.floor(index / width) + 0.5) * mask.height) / height);
  return mask.data[y * mask.width + x] > 0;
}

/**
 * Like `paintStrokes`, on a plane of the damage map's size, where a stroke can also cover whole
 * repairs. Repairs that lie apart in a preview can touch at full size, so none is taken back that
 * `previewed`, the map of any size that these strokes left there, still marks.
 */
export function paintOverRepairs(
  strokes: Stroke[],
  photo: Size,
  damageMap: Raster,
  previewed?: Raster,
): Uint8Array {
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
      if (previewed && !paint[near] && isMarkedAt(previewed, near, damageMap)) continue;
      reached[near] = PAINT.keep;
      paint[near] ||= PAINT.keep;
      waiting.push(near);
    }
  }
  return paint;
}
