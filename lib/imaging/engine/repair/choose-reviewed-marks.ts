import type { Raster } from "../pixels/raster";
import { blend, ramp } from "./certainty";
import { chooseMarks, type ChosenMark, LEAST_STRENGTH } from "./choose-marks";
import { crackLength } from "./crack-length";
import { type Chances, fuseChances } from "./fuse-chances";
import { type ReviewedMark, reviewMarks } from "./review-marks";

/** With this review a mark goes from unchallenged to disowned. Real damage mostly gets over 0.4. */
const DISOWNED = { from: 0.25, to: 0.12 };
/** The reviewers overlook faint damage, so their objection takes back less of a faint repair. */
const TAKEN_BACK = { share: { from: 0.3, to: 1 }, contrast: { from: 32, to: 45 } };
/** With their best review under these, they see no damage at all and are believed in full. */
const SEES_NOTHING = { from: 0.25, to: 0.12 };
/** With this `crackLength` a print goes from cracked to uncracked. */
const UNCRACKED = { from: 0.2, to: 0.1 };
/** On an uncracked print a dark line is mostly a seam, a joint or a hair, so it needs this review. */
const DARK_LINE = { review: { from: 0.4, to: 0.3 }, length: { from: 12, to: 18 } };
/** On plain ground the detectors are seldom wrong, so a low review counts up to double. */
const ON_PLAIN_GROUND = { from: 5, to: 3 };
/** The review that a mark needs to be added. Ropes and lace get up to 0.55, and they are bold. */
const VOUCHED = { review: { from: 0.32, to: 0.6 }, contrast: { from: 30, to: 48 } };
/** A bold mark needs this much less where the detectors see it too, as they do a tangled hair. */
const SECONDED = { relief: 0.12, detection: { from: 0.3, to: 0.42 } };
/**
 * The review for a large mark that the detectors barely see, on an uncracked print. A footpath or a
 * watch chain gets nearly 0.7. So does a buttonhole flower, and one that glaring is a risk anywhere.
 */
const LARGE = {
  review: 0.75,
  change: { from: 1.5e5, to: 3e5 },
  detection: { from: 0.22, to: 0.17 },
  glaring: { from: 100, to: 140 },
};
/** How far the review must pass that, from no repair to a whole one. */
const MARGIN = { from: -0.07, to: 0.07 };
/** What a stronger repair leaves is too faint to show a real detail, but shows a crack's ghost. */
const AS_GOOD_AS_WHOLE = 0.8;

function shareUnchallenged({ contrast, clutter, review }: ReviewedMark, bestReview: number) {
  const disowned = ramp(review * (1 + ramp(clutter, ON_PLAIN_GROUND)), DISOWNED);
  const weight = Math.max(ramp(contrast, TAKEN_BACK.contrast), ramp(bestReview, SEES_NOTHING));
  return 1 - disowned * blend(TAKEN_BACK.share, weight);
}

function likenessToSeam({ isDark, shape, review }: ReviewedMark): number {
  return isDark ? ramp(review, DARK_LINE.review) * ramp(shape.length, DARK_LINE.length) : 0;
}

function shareVouchedFor(mark: ReviewedMark, uncracked: number): number {
  const boldness = ramp(mark.contrast, VOUCHED.contrast);
  const relief = SECONDED.relief * boldness * ramp(mark.detection, SECONDED.detection);
  const usual = blend(VOUCHED.review, boldness) - relief;
  const stakes = Math.max(uncracked, ramp(mark.contrast, LARGE.glaring));
  const risk = stakes * ramp(mark.change, LARGE.change) * ramp(mark.detection, LARGE.detection);
  return ramp(mark.review - blend({ from: usual, to: LARGE.review }, risk), MARGIN);
}

function weakened(mark: ReviewedMark, share: number): ReviewedMark {
  return { ...mark, strength: mark.strength * share };
}

function withoutGhost(mark: ReviewedMark): ReviewedMark {
  return mark.strength > AS_GOOD_AS_WHOLE ? { ...mark, strength: 1 } : mark;
}

/**
 * The detectors' marks less those that the reviewers disown, and the marks that they vouch for.
 * The two overlap. They are chosen apart because fusing can join two ropes into one crooked line,
 * which then passes for a crack.
 */
export async function chooseReviewedMarks(
  photo: Raster,
  chances: Chances,
  faces: number[][],
): Promise<ChosenMark[]> {
  const choose = async (chance: Raster) =>
    reviewMarks(await chooseMarks(photo, chance, faces), chances, faces);
  const [detected, fused] = [await choose(chances.detected), await choose(fuseChances(chances))];
  const bestReview = [...detected, ...fused].reduce(
    (best, { review }) => Math.max(best, review),
    0,
  );
  const uncracked = ramp(crackLength(chances.detected), UNCRACKED);
  return [
    ...detected.map((mark) => weakened(mark, shareUnchallenged(mark, bestReview))),
    ...fused.map((mark) => weakened(mark, shareVouchedFor(mark, uncracked))),
  ]
    .map((mark) => weakened(mark, 1 - uncracked * likenessToSeam(mark)))
    .filter(({ strength }) => strength > LEAST_STRENGTH)
    .map(withoutGhost);
}
