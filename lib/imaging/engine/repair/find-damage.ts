import { grow, maskOf, regionsOf } from "../pixels/masks";
import { blankRaster, longSideOf, type Raster, resize, withLongSide } from "../pixels/raster";
import type { OnProgress } from "../progress";
import { damageChance } from "./damage-chance";

const VIEW_SCALES = [0.6, 1, 1.4];
const POSSIBLE = 0.25 * 255;
const CERTAIN = 0.7 * 255;

export async function findDamage(photo: Raster, highlight: number, onProgress: OnProgress) {
  const chance = blankRaster(photo, 1);
  for (const [done, scale] of VIEW_SCALES.entries()) {
    const view = await resize(photo, withLongSide(photo, longSideOf(photo) * scale));
    const { data } = await resize(await damageChance(view, highlight), photo, "linear");
    for (let index = 0; index < data.length; index++) {
      chance.data[index] += data[index] / VIEW_SCALES.length;
    }
    onProgress((done + 1) / VIEW_SCALES.length);
  }
  const marks = regionsOf(chance, POSSIBLE).filter((region) =>
    region.some((index) => chance.data[index] >= CERTAIN),
  );
  return { mask: grow(maskOf(photo, marks)), marks: marks.length };
}
