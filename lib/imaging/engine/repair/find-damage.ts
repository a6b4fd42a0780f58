import { grow, marksOutside, maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { between, type OnProgress } from "../progress";
import { chooseMarks, type ChosenMark } from "./choose-marks";
import { chooseReviewedMarks } from "./choose-reviewed-marks";
import { followScratches } from "./follow-scratches";
import { lostIslands } from "./lost-islands";
import { partingMask } from "./partings";
import { pooledChance } from "./pooled-chance";
import { secondOpinion } from "./second-opinion";
import { spareDarkFeatures } from "./spare-dark-features";
import { nearInkMask, spareKeepsakes } from "./spare-keepsakes";
import { strengthPlane } from "./temper-repairs";

type Mark = Pick<ChosenMark, "pixels" | "strength">;

interface Clues {
  highlight: number;
  faces: number[][];
}

async function chooseUnreviewedMarks(photo: Raster, chance: Raster, faces: number[][]) {
  return spareDarkFeatures(photo, chance, faces, await chooseMarks(photo, chance, faces));
}

function maskOfMarks(photo: Raster, marks: Mark[]): Raster {
  const regions = marks.map(({ pixels }) => pixels);
  return maskOf(photo, regions);
}

/** Only within marks that are mended in full, or an island would outdo the loss around it. */
async function withLostIslands(photo: Raster, marks: Mark[]): Promise<Mark[]> {
  const whole = marks.filter(({ strength }) => strength === 1);
  const islands = await lostIslands(photo, grow(maskOfMarks(photo, whole)));
  return [...marks, ...islands.map((pixels) => ({ pixels, strength: 1 }))];
}

export async function findDamage(photo: Raster, clues: Clues, onProgress: OnProgress) {
  const { detected, opinion } = followScratches(
    await pooledChance(photo, clues.highlight, between(onProgress, 0, 0.4)),
    await secondOpinion(photo, between(onProgress, 0.4, 1)),
  );
  const { reviewed } = opinion;
  const chosen = reviewed
    ? await chooseReviewedMarks(photo, { detected, reviewed }, clues.faces)
    : await chooseUnreviewedMarks(photo, detected, clues.faces);
  const marks = marksOutside(
    spareKeepsakes(await withLostIslands(photo, chosen), detected, opinion),
    partingMask(photo, detected, clues.faces),
  );
  const marked = maskOfMarks(photo, marks);
  return {
    mask: grow(marked),
    nearInk: nearInkMask(opinion),
    strengths: strengthPlane(photo, marks),
    marks: regionsOf(marked, 1).length,
  };
}
