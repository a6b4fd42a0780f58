import { erode, grow, maskOf, regionsOf } from "../pixels/masks";
import { level, meanOf, peakOf } from "./certainty";
import type { Chances } from "./fuse-chances";
import { POSSIBLE } from "./possible-marks";

/** A crack is where the detectors give this chance, if they reach this peak somewhere along it. */
const CRACK = { chance: 0.6, peak: 0.85 };
/** In pixels. A thing this near a crack is touched by it. */
const TOUCHING = 4;
/** Chances of which nobody is sure. Below `least` lie a torn corner's bends, which do need filling. */
const UNSURE = { least: POSSIBLE, most: 0.5 };
/** In pixels. Every crack has an unsure rim, but not so deep a one. */
const DEPTH = 2;
/** A flake beside a crack mostly gets a better review than this. */
const BEST_REVIEW = 0.34;

/**
 * The solid things in `marks` that a sure crack runs into, such as a badge, an earring or the tip
 * of a collar. They get a middling chance from the crack alone, and would be erased with it.
 */
export function crossedThings(marks: number[][], { detected, reviewed }: Chances): number[][] {
  const isUnsure = (index: number) =>
    detected.data[index] >= level(UNSURE.least) &&
    Math.max(detected.data[index], reviewed.data[index]) < level(UNSURE.most);
  const unsure = marks.map((pixels) => pixels.filter(isUnsure));
  const solid = grow(erode(maskOf(detected, unsure), DEPTH), DEPTH + 1);

  const cracks = regionsOf(detected, level(CRACK.chance)).filter(
    (region) => peakOf(detected, region) >= CRACK.peak,
  );
  const nearCrack = grow(maskOf(detected, cracks), TOUCHING).data;
  return regionsOf(solid, 1)
    .map((region) => region.filter((index) => detected.data[index] < level(CRACK.chance)))
    .filter((thing) => thing.some((index) => nearCrack[index]))
    .filter((thing) => meanOf(reviewed, thing) < BEST_REVIEW);
}
