import { blankRaster, channelsOf, clamped, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";

const NOTHING_LOST = 128;

function add(lost: Raster, picture: Raster): void {
  const [levels, channels] = [clamped(picture), channelsOf(picture)];
  for (let index = 0, at = 0; index < lost.data.length; index++) {
    for (let channel = 0; channel < channels; channel++)
      levels[at++] += lost.data[index] - NOTHING_LOST;
  }
}

/**
 * Gives the enhancer's pictures back that share of what it took from `before`. It cannot tell
 * brocade or pinstripes from a paper's fibres.
 */
export async function keepTexture(
  before: Raster,
  share: number,
  cleaned: Raster,
  doubled?: Raster,
): Promise<void> {
  const lost = blankRaster(before, 1);
  const steps = clamped(lost);
  for (let index = 0; index < steps.length; index++) {
    const taken = lumaAt(before.data, 3 * index) - lumaAt(cleaned.data, 3 * index);
    steps[index] = NOTHING_LOST + share * taken;
  }
  add(lost, cleaned);
  if (doubled) add(await resample(lost, doubled), doubled);
}
