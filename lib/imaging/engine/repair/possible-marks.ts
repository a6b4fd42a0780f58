import { erode, forEachMarked, grow, maskAbove, maskOf, regionsOf } from "../pixels/masks";
import { copyRaster, type Raster } from "../pixels/raster";
import { blend, level, meanOf, peakOf, ramp } from "./certainty";
import { longTears } from "./crack-length";

/** A mark reaches as far as this chance does. */
export const POSSIBLE = 0.15;
const LEAST_PEAK = 0.2;
/** A patch of this chance and depth is wide enough to be a collar or a sail, so it needs more. */
const WIDE = { chance: 0.3, depth: 4, sure: 0.7 };
/** The mean chance that such a patch needs, which falls as the cracks get longer. */
const WIDE_NEEDED = { from: 0.7, to: 0.42 };
const BATTERED = { from: 0.3, to: 0.9 };
/** How far the paper is bent beyond a torn corner, in steps of `grow`. */
const BEND_REACH = 11;
const CORNER_SHARE = 0.04;
/** Faint guesses count for nothing on a face, and a mark that stays within one may be a feature. */
const ON_FACE = { possible: 0.25, needed: 0.6, neededForFeature: 0.85, featureShare: 0.004 };

export function reachesCorner({ width, height }: Raster, region: number[]): boolean {
  const isNearEnd = (position: number, length: number) =>
    Math.min(position, length - 1 - position) < length * CORNER_SHARE;
  return region.some((index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return isNearEnd(x, width) && isNearEnd(y, height);
  });
}

function dropDoubtfulPatches(chance: Raster, cracks: number): void {
  const needed = blend(WIDE_NEEDED, ramp(cracks, BATTERED));
  const cores = erode(maskAbove(chance, level(WIDE.chance)), WIDE.depth);
  const inTear = maskOf(chance, longTears(chance)).data;
  // Prints lose whole pieces at their corners, so a patch there is believable.
  const doubtful = regionsOf(cores, 1).filter(
    (core) => meanOf(chance, core) < needed && !inTear[core[0]] && !reachesCorner(chance, core),
  );
  forEachMarked(grow(maskOf(chance, doubtful), WIDE.depth + 2), (index) => {
    if (chance.data[index] < level(WIDE.sure)) chance.data[index] = 0;
  });
}

/** Each torn corner, with the pale bend that it broke off along. */
export function tornCornerMask(chance: Raster): Raster {
  const cores = erode(maskAbove(chance, level(WIDE.sure)), WIDE.depth);
  const corners = regionsOf(cores, 1).filter((core) => reachesCorner(chance, core));
  return grow(maskOf(chance, corners), corners.length > 0 ? WIDE.depth + BEND_REACH : 0);
}

/** Left in place, a bend would show and tint the whole fill. */
function takeInBends(chance: Raster): void {
  forEachMarked(tornCornerMask(chance), (index) => {
    chance.data[index] = Math.max(chance.data[index], level(POSSIBLE));
  });
}

/** Teeth, catchlights and moles look much like tears and specks. */
function spareFeatures(chance: Raster, face: number[]): void {
  const inFace = maskOf(chance, [face]).data;
  for (const index of face) {
    if (chance.data[index] < level(ON_FACE.possible)) chance.data[index] = 0;
  }
  for (const mark of regionsOf(chance, level(POSSIBLE))) {
    if (!mark.every((index) => inFace[index])) continue;
    const isFeatureSized = mark.length > face.length * ON_FACE.featureShare;
    if (peakOf(chance, mark) >= (isFeatureSized ? ON_FACE.neededForFeature : ON_FACE.needed))
      continue;
    for (const index of mark) chance.data[index] = 0;
  }
}

/** Everything that may be damage, each as its pixel indexes. `cracks` is the `crackLength`. */
export function possibleMarks(detected: Raster, faces: number[][], cracks: number): number[][] {
  const chance = copyRaster(detected);
  dropDoubtfulPatches(chance, cracks);
  takeInBends(chance);
  for (const face of faces) spareFeatures(chance, face);
  return regionsOf(chance, level(POSSIBLE)).filter((mark) => peakOf(chance, mark) >= LEAST_PEAK);
}
