import { clamped } from "@/lib/imaging/pixels/raster";
import type { Box } from "@/lib/imaging/pixels/tiles";
import { applyCorrection, type Correct, type Correction } from "./correction";
import { applyInversion, type Inversion } from "./negative";
import { monochromeReviver, type Revival } from "./revive-monochrome";
import { type Blotches, unstainer } from "./unstain";

/** How a photo's colours are to be corrected, as plain data. Nothing is set for a healthy one. */
export interface Treatment {
  /** Makes a negative positive, before the rest. */
  invert?: Inversion;
  /** The part of the scan that was judged, in shares of its sides, if not all of it. */
  print?: Box;
  unfade?: Correction;
  /** Taken out of a colour print after its fading. */
  blotches?: Blotches;
  revive?: Revival;
}

function withinPrint(correct: Correct, print: Box): Correct {
  return (pixels, part) => {
    const { window, photo } = part ?? { window: { ...pixels, left: 0, top: 0 }, photo: pixels };
    correct(pixels, {
      window: {
        ...window,
        left: window.left - print.left * photo.width,
        top: window.top - print.top * photo.height,
      },
      photo: { width: print.width * photo.width, height: print.height * photo.height },
    });
  };
}

function wholeCorrection({ unfade, blotches, revive, print }: Treatment): Correct {
  const byPlace = revive ? monochromeReviver(revive) : blotches && unstainer(blotches);
  const placed = byPlace && print ? withinPrint(byPlace, print) : byPlace;
  return (pixels, part) => {
    if (unfade) applyCorrection(pixels, unfade);
    placed?.(pixels, part);
  };
}

/** Takes the treatment `percent` of the way. A negative is always turned wholly. */
export function correctionOf(treatment: Treatment, percent = 100): Correct {
  const correct = wholeCorrection(treatment);
  return (pixels, part) => {
    if (treatment.invert) applyInversion(pixels, treatment.invert);
    if (percent === 100) return correct(pixels, part);
    const before = new Uint8Array(pixels.data);
    correct(pixels, part);
    const levels = clamped(pixels);
    for (let at = 0; at < levels.length; at++)
      levels[at] = before[at] + ((levels[at] - before[at]) * percent) / 100;
  };
}
