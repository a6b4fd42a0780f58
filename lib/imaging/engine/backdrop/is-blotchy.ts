import { fieldOf, meanOf } from "@/lib/imaging/pixels/fields";
import { lumaAt, type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { lighting, toneNearby } from "./tones";

/** In levels, on average. Evening a calmer backdrop would hardly be seen. */
const BLOTCHY = 3;
/** Too small for grain to count. */
const MEASURING_SIDE = 160;

export async function isBlotchy(restored: Raster, backdrop: Raster): Promise<boolean> {
  const view = await shrinkTo(restored, MEASURING_SIDE);
  const { data } = await resize(backdrop, view, "linear");
  const shares = fieldOf(view, (at) => Number(data[at] === 255));
  const levels = fieldOf(view, (at) => lumaAt(view.data, 3 * at));
  const lit = lighting(toneNearby(levels, shares), shares).values;
  const gaps = fieldOf(view, (at) => Math.abs(levels.values[at] - lit[at]));
  return meanOf(gaps, shares) > BLOTCHY;
}
