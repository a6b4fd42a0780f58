import { erode, forEachMarked, grow, maskOf, regionsOf } from "../pixels/masks";
import { copyRaster, type Raster } from "../pixels/raster";

/** A mark reaches as far as this chance does. */
const POSSIBLE = 0.15;
/** The chance a mark must reach somewhere, in a photo that seems sound and in a damaged one. */
const NEEDED = { whenSound: 0.9, whenDamaged: 0.36 };
/** A mark counts as evidence of a damaged photo from the first chance, and in full at the second. */
const TELLING = { from: 0.5, to: 0.8 };
/** With this many such marks a photo goes from sound to damaged. */
const EVIDENCE = { from: 2, to: 6 };
/** A patch of this chance and depth is wide enough to be a collar or a sail, so it needs more. */
const WIDE = { chance: 0.3, depth: 4, neededMean: 0.7, sure: 0.7 };
/** A large mark needs up to this much more, because a mistake there erases more. */
const LARGE = { extra: 0.15, from: 40, to: 320 };
const ALWAYS_ENOUGH = 0.96;
/** Faint guesses count for nothing on a face, and a mark that stays within one may be a feature. */
const ON_FACE = { possible: 0.25, needed: 0.6, neededForFeature: 0.85, featureShare: 0.004 };

const level = (chance: number) => Math.round(chance * 255);

function ramp(value: number, { from, to }: { from: number; to: number }): number {
  return Math.min(Math.max((value - from) / (to - from), 0), 1);
}

const peakOf = ({ data }: Raster, region: number[]) =>
  region.reduce((peak, index) => Math.max(peak, data[index]), 0) / 255;

const meanOf = ({ data }: Raster, region: number[]) =>
  region.reduce((sum, index) => sum + data[index], 0) / region.length / 255;

function touchesEdge({ width, height }: Raster, region: number[]): boolean {
  return region.some((index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return x === 0 || y === 0 || x === width - 1 || y === height - 1;
  });
}

function dropDoubtfulPatches(chance: Raster): void {
  const cores = erode(maskOf(chance, regionsOf(chance, level(WIDE.chance))), WIDE.depth);
  // Prints lose whole pieces at their edges, so a patch there is believable.
  const doubtful = regionsOf(cores, 1).filter(
    (core) => meanOf(chance, core) < WIDE.neededMean && !touchesEdge(chance, core),
  );
  forEachMarked(grow(maskOf(chance, doubtful), WIDE.depth + 2), (index) => {
    if (chance.data[index] < level(WIDE.sure)) chance.data[index] = 0;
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

/**
 * Turns the detector's chances into the marks to repair, each as its pixel indexes.
 * Damage seldom comes alone: a doubtful line is a scratch on a battered print, a rope on a sound one.
 */
export function chooseMarks(detected: Raster, faces: number[][]): number[][] {
  const chance = copyRaster(detected);
  dropDoubtfulPatches(chance);
  for (const face of faces) spareFeatures(chance, face);

  const marks = regionsOf(chance, level(POSSIBLE));
  const peaks = marks.map((mark) => peakOf(chance, mark));
  const evidence = peaks.reduce((sum, peak) => sum + ramp(peak, TELLING), 0);
  const needed =
    NEEDED.whenSound + (NEEDED.whenDamaged - NEEDED.whenSound) * ramp(evidence, EVIDENCE);
  return marks.filter((mark, at) => {
    const forSize = LARGE.extra * ramp(mark.length, LARGE);
    return peaks[at] >= Math.min(needed + forSize, ALWAYS_ENOUGH);
  });
}
