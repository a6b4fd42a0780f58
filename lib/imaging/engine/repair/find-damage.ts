import { grow, marksOutside, maskOf, regionsOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import { between, type OnProgress } from "../progress";
import { besideCracks } from "./beside-cracks";
import { chooseMarks, type ChosenMark, type Mark } from "./choose-marks";
import { chooseReviewedMarks } from "./choose-reviewed-marks";
import { followScratches } from "./follow-scratches";
import { inspectMarks } from "./inspect-marks";
import type { SecondOpinion } from "./judge-window";
import { lostIslands, SHORE } from "./lost-islands";
import type { Evidence } from "./outline-chance";
import { partingMask } from "./partings";
import { plainlySound } from "./plainly-sound";
import { pooledChance } from "./pooled-chance";
import { tornCornerMask } from "./possible-marks";
import { ringGlints } from "./ring-glints";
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

function maskOfMarks(photo: Raster, marks: Mark[]): Raster {
  const regions = marks.map(({ pixels }) => pixels);
  return maskOf(photo, regions);
}

/** Only within marks that are mended in full, or an island would outdo the loss around it. */
function islandsAmong(photo: Raster, marks: Mark[]): Promise<number[][]> {
  const whole = marks.filter(({ strength }) => strength === 1);
  return lostIslands(photo, grow(maskOfMarks(photo, whole)));
}

/** Takes in the middle of each wide loss, and lets go of the sound picture within each mark. */
async function redrawn(
  photo: Raster,
  marks: ChosenMark[],
  { detected, reviewed, ornament }: Evidence & { ornament: Raster },
  faces: number[][],
): Promise<Mark[]> {
  const islands = await islandsAmong(photo, marks);
  // Any pale scrap would tint the whole fill of a wide loss.
  const losses = [grow(maskOf(photo, islands), SHORE), tornCornerMask(detected)];
  const isOutsideLosses = (index: number) => losses.every(({ data }) => !data[index]);
  // The face mender does better with the whole of a crack's mark.
  const inFace = maskOf(photo, faces).data;

  const marked = maskOfMarks(photo, marks);
  const beside = await besideCracks(photo, marked, { detected, reviewed });
  const cleared = reviewed ? plainlySound(marks, { detected, reviewed }, ornament) : [];
  const sound = [...beside.filter((index) => !inFace[index]), ...cleared].filter(isOutsideLosses);
  return [
    ...marksOutside(marks, maskOf(photo, [sound])),
    ...islands.map((pixels) => ({ pixels, strength: 1 })),
  ];
}

async function inspected(photo: Raster, marks: Mark[], { reviewed, ornament }: SecondOpinion) {
  if (!reviewed) return marks;
  const marked = [...new Set(marks.flatMap(({ pixels }) => pixels))];
  const things = await inspectMarks(photo, marked, { reviewed, ornament });
  return marksOutside(marks, maskOf(photo, [things]));
}

export async function findDamage(photo: Raster, clues: Clues, onProgress: OnProgress) {
  // DINOv2 goes first, so that the detectors reuse the memory that opening it leaves behind.
  const judged = await secondOpinion(photo, between(onProgress, 0, 0.6));
  const pooled = await pooledChance(photo, clues.highlight, between(onProgress, 0.6, 1));
  const { detected, opinion } = followScratches(pooled, judged);
  const { reviewed } = opinion;
  const chosen = reviewed
    ? await chooseReviewedMarks(photo, { detected, reviewed }, clues.faces)
    : await chooseUnreviewedMarks(photo, detected, clues.faces);
  const rings = opinion.hands ? ringGlints(chosen, opinion.hands) : [];
  const besideRings = marksOutside(chosen, maskOf(photo, [rings]));
  const outlined = await redrawn(photo, besideRings, { detected, ...opinion }, clues.faces);
  const spared = marksOutside(
    spareKeepsakes(outlined, detected, opinion),
    partingMask(photo, detected, clues.faces),
  );
  const marks = await inspected(photo, spared, opinion);
  const marked = maskOfMarks(photo, marks);
  return {
    mask: grow(marked),
    nearInk: nearInkMask(opinion),
    strengths: strengthPlane(photo, marks),
    marks: regionsOf(marked, 1).length,
  };
}
