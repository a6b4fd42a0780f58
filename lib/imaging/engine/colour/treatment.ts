import { clamped } from "@/lib/imaging/pixels/raster";
import { applyCorrection, type Correct, type Correction } from "./correction";
import { monochromeReviver, type Revival } from "./revive-monochrome";

/** How a photo's colours are to be corrected, as plain data. Neither part is set for a healthy one. */
export interface Treatment {
  unfade?: Correction;
  revive?: Revival;
}

function wholeCorrection({ unfade, revive }: Treatment): Correct {
  if (revive) return monochromeReviver(revive);
  return (pixels) => unfade && applyCorrection(pixels, unfade);
}

/** Takes the treatment `percent` of the way. */
export function correctionOf(treatment: Treatment, percent = 100): Correct {
  const correct = wholeCorrection(treatment);
  if (percent === 100) return correct;
  return (pixels, part) => {
    const before = new Uint8Array(pixels.data);
    correct(pixels, part);
    const levels = clamped(pixels);
    for (let at = 0; at < levels.length; at++)
      levels[at] = before[at] + ((levels[at] - before[at]) * percent) / 100;
  };
}
