import { grow, maskOf, regionsOf } from "../pixels/masks";
import { blankRaster, longSideOf, type Raster, withLongSide } from "../pixels/raster";
import { resample, upsideDown } from "../pixels/resample";
import type { OnProgress } from "../progress";
import { damageChance } from "./damage-chance";

/** Real damage shows in every view, while each view has false alarms of its own. */
const VIEWS = [
  { scale: 0.75, isTurned: false },
  { scale: 1, isTurned: true },
  { scale: 1.4, isTurned: false },
];
const POSSIBLE = 0.25 * 255;
const CERTAIN = 0.78 * 255;

export async function findDamage(photo: Raster, highlight: number, onProgress: OnProgress) {
  const chance = blankRaster(photo, 1);
  for (const [done, { scale, isTurned }] of VIEWS.entries()) {
    const turn = isTurned ? upsideDown : (raster: Raster) => raster;
    const view = await resample(photo, withLongSide(photo, longSideOf(photo) * scale));
    const { data } = await resample(turn(await damageChance(turn(view), highlight)), photo);
    for (let index = 0; index < data.length; index++) {
      chance.data[index] += data[index] / VIEWS.length;
    }
    onProgress((done + 1) / VIEWS.length);
  }
  const marks = regionsOf(chance, POSSIBLE).filter((region) =>
    region.some((index) => chance.data[index] >= CERTAIN),
  );
  return { mask: grow(maskOf(photo, marks)), marks: marks.length };
}
