import { longSideOf } from "@/lib/domain/size";
import { forEachMarked, MARKED } from "@/lib/imaging/pixels/masks";
import { blankRaster, copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { type Face, scaledFace } from "../faces/face";
import { borrowTexture } from "./borrow-texture";
import { carriedIn } from "./carry-in";
import { fillDamage } from "./fill-damage";
import { type Fill, halve, takeFromHalf } from "./half-size";
import { keepTexture } from "./keep-texture";

/** At this certainty the filler keeps what looks sound under a stroke. */
const GENTLE_CERTAINTY = 104;
/** A longer photo is mended at about its preview's size, so that both show the same. */
const LONGEST_SIDE = 1700;

/**
 * The filler keeps a part of whatever it sees, but least of bare paper. That is tinted like its
 * surroundings, or what is kept would show as a grey patch.
 */
function bare({ data }: Raster, strokes: Raster): void {
  const [redAt, blueAt] = [0, 2].map((channel) =>
    carriedIn(strokes, (index) => data[index * 3 + channel] - data[index * 3 + 1]),
  );
  forEachMarked(strokes, (index) => {
    const [redder, bluer] = [redAt(index), blueAt(index)];
    const green = 255 - Math.max(0, redder, bluer);
    data[index * 3] = Math.max(0, green + redder);
    data[index * 3 + 1] = green;
    data[index * 3 + 2] = Math.max(0, green + bluer);
  });
}

async function mendFromHalf(picture: Raster, strokes: Raster, faces: Face[]): Promise<Fill> {
  const [half, halfStrokes] = halve(picture, strokes);
  const halfFaces = faces.map((face) => scaledFace(face, 0.5));
  const halfFill = await mendStrokes(copyRaster(half), halfStrokes, halfFaces);
  await releaseMemory();
  const fill = { picture, kept: blankRaster(picture, 1) };
  forEachMarked(strokes, (index) => takeFromHalf(fill, index, half, halfFill));
  return fill;
}

/** Removes all that lies under a mask, in place. Only texture like that around it comes through. */
export async function mendStrokes(picture: Raster, strokes: Raster, faces: Face[]): Promise<Fill> {
  if (longSideOf(picture) > LONGEST_SIDE) {
    const fill = await mendFromHalf(picture, strokes, faces);
    await releaseMemory();
    borrowTexture(fill, strokes);
    return fill;
  }
  const saw = await fillDamage(copyRaster(picture), strokes, { faces });
  bare(picture, strokes);
  const blind = await fillDamage(picture, strokes, { faces });
  await keepTexture(blind, saw, strokes);
  return blind;
}

/**
 * Repaints only the clear flaws under a mask, in place, and uses the mask up. A stroke over an
 * earlier repair rejects it, so what lies in `repaired` is painted anew.
 */
export async function mendGently(
  picture: Raster,
  strokes: Raster,
  faces: Face[],
  repaired?: Raster,
): Promise<void> {
  const { data } = strokes;
  for (let index = 0; index < data.length; index++) {
    if (data[index]) data[index] = repaired?.data[index] ? MARKED : GENTLE_CERTAINTY;
  }
  await fillDamage(picture, strokes, { faces });
}
