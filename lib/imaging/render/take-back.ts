import { fitWithin, isSameSize, type Size } from "@/lib/domain/size";
import { isPointer, type Stroke, strokesOf } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { PREVIEW_SIDE } from "@/lib/imaging/engine/look-at";
import {
  forEachMarked,
  grow,
  MARKED,
  maskWhere,
  maskWithout,
  resizeMask,
} from "@/lib/imaging/pixels/masks";
import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { thingFinderFor } from "@/lib/imaging/studio/things/split-repairs";

/** In pixels of the preview: how much further a repair can reach at full size. */
const FRINGE = 2;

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

/** The things that the strokes point at, except where Mend or Copy has gone over them since. */
function thingsTaken(strokes: Stroke[], photo: Size, repairs: Raster): Raster {
  const [things, thingsAt] = [blankRaster(repairs, 1), thingFinderFor(repairs)];
  for (const stroke of strokes.slice(strokes.findIndex(isPointer))) {
    if (isPointer(stroke))
      for (const index of thingsAt(pointedAt(stroke, photo, repairs))) things.data[index] = MARKED;
    if (stroke.brush === "keep") continue;
    const paint = paintStrokes([stroke], photo, repairs);
    forEachMarked(things, (index) => {
      if (paint[index]) things.data[index] = 0;
    });
  }
  return things;
}

/** The repairs that are gone from `left`, the damage map that the preview was left with. */
function thingsGone(strokes: Stroke[], photo: Size, repairs: Raster, left: Raster): Raster {
  const paint = paintStrokes(strokes, photo, repairs);
  // Her own strokes have no fringe, which would swallow a crack that she took back from under one.
  const stillRepaired = maskWhere(
    left,
    (index) => left.data[index] > 0 && (repairs.data[index] > 0 || !paint[index]),
  );
  const gone = maskWithout(repairs, grow(stillRepaired, FRINGE));
  return maskWithout(grow(gone, FRINGE + 1), left);
}

/**
 * Where the pointers among these strokes take repairs back, as a mask of a preview's size that also
 * covers their fringe. A larger picture follows `previewed`, its preview's damage map.
 */
export async function takenBack(
  strokes: Stroke[],
  photo: Size,
  damageMap: Raster,
  previewed?: Raster,
): Promise<Raster> {
  const size = fitWithin(photo, PREVIEW_SIDE);
  const repairs = await resizeMask(damageMap, size);
  if (previewed && !isSameSize(damageMap, size))
    return thingsGone(strokes, photo, repairs, await resizeMask(previewed, size));
  const things = thingsTaken(strokes, photo, repairs);
  return maskWithout(grow(things, FRINGE), maskWithout(repairs, things));
}

/** A copy marks its place in `previewed`, and so hides that a thing was taken back there. */
export async function beforeCopies(
  previewed: Raster,
  strokes: Stroke[],
  photo: Size,
  damageMap: Raster,
): Promise<Raster> {
  if (!strokes.some(isPointer)) return previewed;
  const others = strokes.filter(({ brush }) => brush !== "copy");
  const taken = await takenBack(others, photo, damageMap);
  const copied = paintStrokes(strokesOf("copy", strokes), photo, taken);
  const hidden = maskWhere(taken, (index) => taken.data[index] > 0 && copied[index] > 0);
  return maskWithout(await resizeMask(previewed, taken), hidden);
}
