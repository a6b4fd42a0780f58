import { clamp } from "@/lib/domain/numbers";
import {
  clamped,
  GREEN_PER_BLUE,
  GREEN_PER_RED,
  lumaAt,
  type Raster,
} from "@/lib/imaging/pixels/raster";
import { stretchRow } from "@/lib/imaging/pixels/stretch-row";
import { cleanToning } from "./clean-toning";
import { type Correct, type PlainRaster, plainCopyOf, placeOnView } from "./correction";
import type { Stains } from "./find-stains";
import { PRUSSIAN_BLUE, toneCurve } from "./tone-curve";
import type { Toning } from "./toning";

/** Colour with the first chance of being the picture's own goes, and with the second it stays. */
const OWN_COLOUR = { from: 0.35 * 255, to: 0.65 * 255 };
/** In levels. A smaller change of lightness is the model's noise. */
const FAINTEST_STAIN = 2;

/** What is done to a monochrome print. The two planes are those of `Stains`. */
export interface Revival {
  curve: number[];
  /** The print's own, which is taken out. */
  toning: Toning;
  /** What takes its place. */
  gentle: Toning;
  ownColour: PlainRaster;
  lighter: PlainRaster;
}

export function planRevival(picture: Raster, stains: Stains, toning: Toning): Revival {
  const isCyanotype = stains.chances.cyanotype > 0.5;
  const curve = toneCurve(picture, isCyanotype ? PRUSSIAN_BLUE : undefined);
  return {
    curve,
    toning,
    gentle: cleanToning(picture, { toning, curve, isCyanotype }),
    ownColour: plainCopyOf(stains.ownColour),
    lighter: plainCopyOf(stains.lighter),
  };
}

/** Restores contrast, replaces the toning and takes stains out. Hand tinting keeps its hues. */
export function monochromeReviver({ curve, toning, gentle, ...stains }: Revival): Correct {
  const tableOf = (tints: Toning, part: "red" | "blue") =>
    Float64Array.from(tints, (tint) => tint[part]);
  const [toningRed, toningBlue] = [tableOf(toning, "red"), tableOf(toning, "blue")];
  const [gentleRed, gentleBlue] = [tableOf(gentle, "red"), tableOf(gentle, "blue")];
  return (pixels, part) => {
    const { data, width, height } = pixels;
    const { left, across, rowAt } = placeOnView(stains.ownColour, pixels, part);
    const [ownColour, lighter] = [new Float32Array(width), new Float32Array(width)];
    const output = clamped(pixels);
    for (let y = 0, at = 0; y < height; y++) {
      stretchRow(stains.ownColour, rowAt(y), left, across, ownColour);
      stretchRow(stains.lighter, rowAt(y), left, across, lighter);
      for (let x = 0; x < width; x++, at += 3) {
        const level = lumaAt(data, at);
        const own = clamp(
          (ownColour[x] - OWN_COLOUR.from) / (OWN_COLOUR.to - OWN_COLOUR.from),
          0,
          1,
        );
        const lift = lighter[x] - 128 - clamp(lighter[x] - 128, -FAINTEST_STAIN, FAINTEST_STAIN);
        const unstained = clamp((level + lift + 0.5) | 0, 0, 255);
        const red = gentleRed[unstained] + own * (data[at] - level - toningRed[level]);
        const blue = gentleBlue[unstained] + own * (data[at + 2] - level - toningBlue[level]);
        output[at] = curve[unstained] + red;
        output[at + 1] = curve[unstained] - GREEN_PER_RED * red - GREEN_PER_BLUE * blue;
        output[at + 2] = curve[unstained] + blue;
      }
    }
  };
}
