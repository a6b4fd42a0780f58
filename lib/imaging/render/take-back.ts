import { fitWithin, isSameSize, type Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { PREVIEW_SIDE } from "@/lib/imaging/engine/look-at";
import { grow, maskWhere, resizeMask } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { thingsAt } from "@/lib/imaging/studio/things/split-repairs";

/** In pixels of the preview: how much further a repair can reach at full size. */
const FRINGE = 2;

function without(mask: Raster, other: Raster): Raster {
  return maskWhere(mask, (index) => mask.data[index] > 0 && other.data[index] === 0);
}

/** The repaired pixels on a stroke's path. A finger can miss, so without any, the nearest in its radius. */
function pointedAt(pointer: Stroke, photo: Size, damageMap: Raster): number[] {
  const repairedWithin = (radius: number): number[] => {
    const paint = paintStrokes(
      [{ brush: "keep", radius, points: pointer.points }],
      photo,
      damageMap,
    );
    const found = [];
    for (let at = paint.indexOf(PAINT.keep); at >= 0; at = paint.indexOf(PAINT.keep, at + 1))
      if (damageMap.data[at]) found.push(at);
    return found;
  };
  const onPath = repairedWithin(0);
  if (onPath.length > 0) return onPath;

  const { width } = damageMap;
  const [x, y] = pointer.points[0].map((position) => (position * width) / photo.width - 0.5);
  const distance = (at: number): number => Math.hypot((at % width) - x, Math.floor(at / width) - y);
  const near = repairedWithin(pointer.radius);
  return near.length > 0
    ? [near.reduce((best, at) => (distance(at) < distance(best) ? at : best))]
    : [];
}

/**
 * Where these strokes take repairs back, as a mask of a preview's size that also covers their fringe.
 * A larger picture follows `previewed`, the damage map that its preview was left with.
 */
export async function takenBack(
  pointers: Stroke[],
  photo: Size,
  damageMap: Raster,
  previewed?: Raster,
): Promise<Raster> {
  const size = fitWithin(photo, PREVIEW_SIDE);
  const repairs = await resizeMask(damageMap, size);
  if (previewed && !isSameSize(damageMap, size)) {
    const left = await resizeMask(previewed, size);
    return without(grow(without(repairs, grow(left, FRINGE)), FRINGE + 1), left);
  }
  const seeds = pointers.flatMap((pointer) => pointedAt(pointer, photo, repairs));
  const things = thingsAt(repairs, seeds);
  return without(grow(things, FRINGE), without(repairs, things));
}
