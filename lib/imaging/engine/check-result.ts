import { quantile, sortedBrightness } from "../pixels/measure";
import { areaOf, type Raster } from "../pixels/raster";

/** A result must keep this share of the upload's range of tones. */
const LEAST_RANGE_KEPT = 0.25;
/** An upload with a narrower range than this is itself blank, so its result cannot be judged. */
const BLANK_RANGE = 12;
const BLACK_LEVEL = 8;
const SAMPLES = 4000;

function tones(image: Raster) {
  const brightness = sortedBrightness(image, SAMPLES);
  const light = quantile(brightness, 0.9);
  return { light, range: light - quantile(brightness, 0.1) };
}

function findFault(upload: Raster, result: Raster): string | undefined {
  if (result.data.length !== areaOf(result) * 3) return "the wrong size";
  const [before, after] = [tones(upload), tones(result)];
  if (after.light < BLACK_LEVEL && before.light >= 4 * BLACK_LEVEL) return "black";
  if (before.range >= BLANK_RANGE && after.range < before.range * LEAST_RANGE_KEPT) return "blank";
}

/** The last look before a result goes on sale. */
export function checkResult(upload: Raster, result: Raster): void {
  const fault = findFault(upload, result);
  if (fault) throw new Error(`The restored photo came out ${fault}, so we did not keep it.`);
}
