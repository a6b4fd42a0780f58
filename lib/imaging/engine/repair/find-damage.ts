import { grow, maskOf } from "../pixels/masks";
import { blankRaster, longSideOf, onGrid, type Raster, withLongSide } from "../pixels/raster";
import { mirrorImage, resample } from "../pixels/resample";
import type { OnProgress } from "../progress";
import { chooseMarks } from "./choose-marks";
import { damageChance, DETECTOR_STRIDE } from "./damage-chance";

/** Real damage shows in every view, while each view has false alarms of its own. */
const VIEWS = [
  { scale: 0.75, isMirrored: false },
  { scale: 1, isMirrored: true },
  { scale: 1.4, isMirrored: false },
];

interface Clues {
  highlight: number;
  faces: number[][];
}

export async function findDamage(photo: Raster, clues: Clues, onProgress: OnProgress) {
  const sums = new Uint16Array(photo.width * photo.height);
  for (const [done, { scale, isMirrored }] of VIEWS.entries()) {
    const flip = isMirrored ? mirrorImage : (raster: Raster) => raster;
    // Off the grid a view is padded, and a torn corner no longer looks like a corner.
    const size = onGrid(withLongSide(photo, longSideOf(photo) * scale), DETECTOR_STRIDE);
    const view = scale === 1 ? photo : await resample(photo, size);
    const { data } = await resample(flip(await damageChance(flip(view), clues.highlight)), photo);
    for (let index = 0; index < data.length; index++) sums[index] += data[index];
    onProgress((done + 1) / VIEWS.length);
  }
  const chance = blankRaster(photo, 1);
  chance.data.set(sums.map((sum) => sum / VIEWS.length));
  const marks = chooseMarks(chance, clues.faces);
  return { mask: grow(maskOf(photo, marks)), marks: marks.length };
}
