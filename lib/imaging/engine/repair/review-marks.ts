import { maskOf, regionsOf } from "../pixels/masks";
import { level, meanOf } from "./certainty";
import type { ChosenMark } from "./choose-marks";
import { crossedThings } from "./crossed-things";
import type { Chances } from "./fuse-chances";

/** A pixel is doubtful when its chances are under both of these. */
const DOUBTFUL = { reviewed: 0.25, detected: 0.85 };
/** In pixels. A smaller doubtful part is a crack's own faint stretch. */
const SMALLEST_LIMB = 60;
/** The same on a face, where a wrong repair costs most. */
const SMALLEST_FEATURE = 30;

export interface ReviewedMark extends ChosenMark {
  /** The reviewers' mean chance. */
  review: number;
  /** The detectors' mean chance over the whole mark. */
  detection: number;
}

function doubtfulParts(marks: ChosenMark[], { detected, reviewed }: Chances): number[][] {
  const isDoubtful = (index: number) =>
    reviewed.data[index] < level(DOUBTFUL.reviewed) &&
    detected.data[index] < level(DOUBTFUL.detected);
  const doubtful = marks.map(({ pixels }) => pixels.filter(isDoubtful));
  return regionsOf(maskOf(detected, doubtful), 1);
}

/**
 * Gives each mark its review. A collar or an eye that a crack touches makes one mark with it, so a
 * doubtful limb of a mark is reviewed apart. On a face it is left out, as is a solid thing anywhere.
 */
export function reviewMarks(
  marks: ChosenMark[],
  chances: Chances,
  faces: number[][],
): ReviewedMark[] {
  const { detected, reviewed } = chances;
  const parts = doubtfulParts(marks, chances);
  const inFace = maskOf(reviewed, faces).data;
  const features = parts.filter(
    (part) => part.length >= SMALLEST_FEATURE && part.every((index) => inFace[index]),
  );
  const limbs = parts.filter((part) => part.length >= SMALLEST_LIMB);
  const things = crossedThings(
    marks.map(({ pixels }) => pixels),
    chances,
  );
  const isLeftOut = maskOf(reviewed, [...features, ...things]).data;
  const inLimb = maskOf(reviewed, limbs).data;

  return marks.flatMap((mark) => {
    const kept = mark.pixels.filter((index) => !isLeftOut[index]);
    const trunk = kept.filter((index) => !inLimb[index]);
    const limb = kept.filter((index) => inLimb[index]);
    const detection = meanOf(detected, mark.pixels);
    return [
      { ...mark, detection, pixels: trunk, review: meanOf(reviewed, mark.pixels) },
      { ...mark, detection, pixels: limb, review: meanOf(reviewed, limb) },
    ].filter(({ pixels }) => pixels.length > 0);
  });
}
