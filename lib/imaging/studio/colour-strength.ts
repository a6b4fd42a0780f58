import { type Correct, findColourCorrection } from "./engine";
import { clamped, type Raster } from "../pixels/raster";

/** The engine's correction of this photo, taken only `percent` of the way. */
export async function correctionAt(percent: number, repaired: Raster): Promise<Correct> {
  const correct = await findColourCorrection(repaired);
  if (percent === 100) return correct;
  return (pixels, part) => {
    const before = new Uint8Array(pixels.data);
    correct(pixels, part);
    const levels = clamped(pixels);
    for (let at = 0; at < levels.length; at++)
      levels[at] = before[at] + ((levels[at] - before[at]) * percent) / 100;
  };
}
