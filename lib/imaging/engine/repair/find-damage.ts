import { grow, maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { between, type OnProgress } from "../progress";
import { chooseMarks } from "./choose-marks";
import { chooseReviewedMarks } from "./choose-reviewed-marks";
import { pooledChance } from "./pooled-chance";
import { secondOpinion } from "./second-opinion";
import { spareDarkFeatures } from "./spare-dark-features";
import { nearInkMask, spareKeepsakes } from "./spare-keepsakes";
import { strengthPlane } from "./temper-repairs";

interface Clues {
  highlight: number;
  faces: number[][];
}

async function chooseUnreviewedMarks(photo: Raster, chance: Raster, faces: number[][]) {
  return spareDarkFeatures(photo, chance, faces, await chooseMarks(photo, chance, faces));
}

export async function findDamage(photo: Raster, clues: Clues, onProgress: OnProgress) {
  const detected = await pooledChance(photo, clues.highlight, between(onProgress, 0, 0.4));
  const opinion = await secondOpinion(photo, between(onProgress, 0.4, 1));
  const { reviewed } = opinion;
  const chosen = reviewed
    ? await chooseReviewedMarks(photo, { detected, reviewed }, clues.faces)
    : await chooseUnreviewedMarks(photo, detected, clues.faces);
  const marks = spareKeepsakes(chosen, detected, opinion);
  const regions = marks.map(({ pixels }) => pixels);
  const marked = maskOf(photo, regions);
  return {
    mask: grow(marked),
    nearInk: nearInkMask(opinion),
    strengths: strengthPlane(photo, marks),
    marks: regionsOf(marked, 1).length,
  };
}
