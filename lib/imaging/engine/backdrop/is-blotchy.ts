import { fieldOf, meanOf } from "@/lib/imaging/pixels/fields";
import { type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { lighting, toneNearby } from "./tones";

/** In levels, on average. Evening a calmer backdrop would hardly be seen. */
const BLOTCHY = 3;
/** Too small for grain to count. */
const MEASURING_SIDE = 160;

export async function isBlotchy(restored: Raster, backdrop: Raster): Promise<boolean> {
  const view = await shrinkTo(restored, MEASURING_SIDE);
  const { data } = await resize(backdrop, view, "linear");
  const shares = fieldOf(view, (at) => Number(data[at] === 255));
  // A coloured stain can be as bright as the wall around it, so each channel is looked at.
  return [0, 1, 2].some((channel) => {
    const levels = fieldOf(view, (at) => view.data[3 * at + channel]);
    const lit = lighting(toneNearby(levels, shares), shares).values;
    const gaps = fieldOf(view, (at) => Math.abs(levels.values[at] - lit[at]));
    return meanOf(gaps, shares) > BLOTCHY;
  });
}
