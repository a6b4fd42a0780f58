import { fitWithin, longSideOf } from "@/lib/domain/size";
import { sum } from "@/lib/domain/numbers";
import { type Field, fieldOf, localMean } from "@/lib/imaging/pixels/fields";
import { erode, grow, maskWhere, resizeMask } from "@/lib/imaging/pixels/masks";
import { lumaAt, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";
import { detailOf } from "./align";

/** In pixels of the working copy. A guide is never lined up more exactly than this. */
const SLACK = 1;
/** Where the guide has this much more detail than the print explains, it has made something up. */
const MOST_INVENTED = 0.2;
/** The least correlation of fine detail over what survives of a face. */
const SAME_FACE = 0.45;
const UNLIKE = { levels: 16, share: 0.25 };
const DETAIL_SIDE = 320;
const FACE_SIDE = 56;

/** By how many levels each pixel of the print lies outside all that the guide shows near it. */
export function departures(print: Raster, guide: Raster): Field {
  const { width } = print;
  const levels = fieldOf(guide, (index) => lumaAt(guide.data, index * 3)).values;
  return fieldOf(print, (index) => {
    let [low, high] = [255, 0];
    for (let row = index - SLACK * width; row <= index + SLACK * width; row += width) {
      for (let near = row - SLACK; near <= row + SLACK; near++) {
        low = Math.min(low, levels[near] ?? low);
        high = Math.max(high, levels[near] ?? high);
      }
    }
    const level = lumaAt(print.data, index * 3);
    return Math.max(0, level - high, low - level);
  });
}

/** Marks where the guide shows things that the print around the damage does not, such as a new background. */
export async function findInventions(
  print: Raster,
  guide: Raster,
  damage: Raster,
): Promise<Raster> {
  const size = fitWithin(print, DETAIL_SIDE);
  const [ours, theirs] = [await detailOf(print, size), await detailOf(guide, size)];
  const unseen = await resize(damage, size, "linear");
  const sound = fieldOf(size, (at) => 1 - unseen.data[at] / 255);
  const invented = localMean(
    fieldOf(size, (at) => theirs[at] * (theirs[at] - ours[at])),
    sound,
    20,
  );
  return resizeMask(
    maskWhere(size, (at) => invented.values[at] > MOST_INVENTED),
    print,
  );
}

export async function isSameFace(
  face: Box,
  print: Raster,
  guide: Raster,
  damage: Raster,
): Promise<boolean> {
  const size = fitWithin(face, FACE_SIDE);
  const [ours, theirs] = [
    await detailOf(readBox(print, face), size),
    await detailOf(readBox(guide, face), size),
  ];
  const unseen = (await resize(readBox(damage, face), size, "linear")).data;
  const product = (first: Float32Array, second: Float32Array) =>
    sum(Array.from(first, (value, at) => (unseen[at] < 128 ? value * second[at] : 0)));
  // Of a face that is wholly lost, nothing speaks against the guide.
  return !(
    product(ours, theirs) / Math.sqrt(product(ours, ours) * product(theirs, theirs)) <
    SAME_FACE
  );
}

/** Marks where most of the sound print is unlike the guide, as at a border that the guide has painted over. */
export function findOtherShapes(print: Raster, guide: Raster, damage: Raster): Raster {
  const { values } = departures(print, guide);
  const reach = Math.max(4, Math.round(longSideOf(print) / 60));
  const unlike = localMean(
    fieldOf(print, (index) => (values[index] > UNLIKE.levels ? 1 : 0)),
    fieldOf(print, (index) => (damage.data[index] ? 0 : 1)),
    reach,
  );
  // A wide loss has remnants all round it, and our own fill is only a blur there.
  const wide = grow(erode(damage, 2 * reach), 5 * reach);
  return maskWhere(print, (index) => unlike.values[index] > UNLIKE.share && !wide.data[index]);
}
