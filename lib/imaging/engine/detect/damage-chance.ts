import type { Size } from "@/lib/domain/size";
import type { Look } from "@/lib/imaging/engine/look-at";
import { detector } from "../models";
import { blankRaster, onGrid, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { descriptionInputs } from "./describe-photo";

const STRIDE = 16;
/** Pixels to a patch in each view. The coarse one takes in a loss, and the fine one sees dust. */
const VIEWS = [16, 24];
/** Scales the odds. From the pixels alone, real photos raise far more false alarms than simulated ones. */
const UNDESCRIBED_ODDS = 0.2;

const viewOf = ({ width, height }: Size, pixelsPerPatch: number) =>
  onGrid({ width: width * pixelsPerPatch, height: height * pixelsPerPatch }, STRIDE);

/** The chance that each pixel is damaged, from 0 to 255. */
export async function damageChance({ small: photo, grid, description }: Look): Promise<Raster> {
  const sums = new Uint16Array(photo.width * photo.height);
  for (const pixelsPerPatch of VIEWS) {
    const pixels = await resample(photo, viewOf(grid, pixelsPerPatch));
    const answer = await detector.run({ pixels, ...descriptionInputs(description) });
    const { data } = await resample(answer.chance, photo);
    for (let index = 0; index < sums.length; index++) sums[index] += data[index];
  }
  const chance = blankRaster(photo, 1);
  const odds = description ? 1 : UNDESCRIBED_ODDS;
  for (let index = 0; index < sums.length; index++) {
    const level = sums[index] / VIEWS.length;
    chance.data[index] = (255 * odds * level) / (odds * level + 255 - level);
  }
  return chance;
}
