import type { Raster } from "../pixels/raster";
import { blend, ramp } from "./certainty";
import { chooseMarks, type ChosenMark, LEAST_STRENGTH } from "./choose-marks";
import { type Chances, fuseChances } from "./fuse-chances";
import { type ReviewedMark, reviewMarks } from "./review-marks";

/** With this review a mark goes from unchallenged to disowned. Real damage mostly gets over 0.4. */
const DISOWNED = { from: 0.25, to: 0.12 };
/** The reviewer overlooks faint damage, so its objection takes back less of a faint repair. */
const TAKEN_BACK = { share: { from: 0.3, to: 1 }, contrast: { from: 26, to: 35 } };
/** On plain ground the detectors are seldom wrong, so a low review counts up to double. */
const ON_PLAIN_GROUND = { from: 5, to: 3 };
/** The review that a mark needs to be added. Ropes and lace get up to 0.55, and they are bold. */
const VOUCHED = { review: { from: 0.32, to: 0.6 }, contrast: { from: 30, to: 48 } };
/** How far the review must pass that, from no repair to a whole one. */
const MARGIN = { from: -0.07, to: 0.07 };

function shareUnchallenged({ contrast, clutter, review }: ReviewedMark): number {
  const disowned = ramp(review * (1 + ramp(clutter, ON_PLAIN_GROUND)), DISOWNED);
  return 1 - disowned * blend(TAKEN_BACK.share, ramp(contrast, TAKEN_BACK.contrast));
}

function shareVouchedFor({ contrast, review }: ReviewedMark): number {
  return ramp(review - blend(VOUCHED.review, ramp(contrast, VOUCHED.contrast)), MARGIN);
}

/**
 * The detectors' marks less those that the reviewer disowns, and the marks that it vouches for.
 * The two overlap. They are chosen apart because fusing can join two ropes into one crooked line,
 * which then passes for a crack.
 */
export async function chooseReviewedMarks(
  photo: Raster,
  chances: Chances,
  faces: number[][],
): Promise<ChosenMark[]> {
  const choose = async (chance: Raster, shareToKeep: (mark: ReviewedMark) => number) =>
    reviewMarks(await chooseMarks(photo, chance, faces), chances, faces)
      .map((mark) => ({ ...mark, strength: mark.strength * shareToKeep(mark) }))
      .filter(({ strength }) => strength > LEAST_STRENGTH);
  return [
    ...(await choose(chances.detected, shareUnchallenged)),
    ...(await choose(fuseChances(chances), shareVouchedFor)),
  ];
}
