import { grow, maskOf } from "../pixels/masks";
import type { Raster } from "../pixels/raster";
import type { OnProgress } from "../progress";
import { chooseMarks } from "./choose-marks";
import { pooledChance } from "./pooled-chance";
import { strengthPlane } from "./temper-repairs";

interface Clues {
  highlight: number;
  faces: number[][];
}

export async function findDamage(photo: Raster, clues: Clues, onProgress: OnProgress) {
  const chance = await pooledChance(photo, clues.highlight, onProgress);
  const marks = await chooseMarks(photo, chance, clues.faces);
  const regions = marks.map(({ pixels }) => pixels);
  return {
    mask: grow(maskOf(photo, regions)),
    strengths: strengthPlane(photo, marks),
    marks: marks.length,
  };
}
