import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { samplePixels, toneRange } from "@/lib/imaging/pixels/measure";
import {
  clamped,
  GREEN_PER_BLUE,
  GREEN_PER_RED,
  lumaAt,
  type Raster,
} from "@/lib/imaging/pixels/raster";
import { stretchRow } from "@/lib/imaging/pixels/stretch-row";
import type { Correct } from "./correction";
import type { Stains } from "./find-stains";
import { withoutPaperCast } from "./paper-cast";
import type { Toning } from "./toning";

const GOOD_BLACK = 12;
const GOOD_WHITE = 238;
/** More stretch than this shows stains and grain rather than picture. */
const MAX_STRETCH = 1.7;
/** The tint of a pleasant sepia, in levels. Anything beyond it is mostly yellowing. */
const GENTLE_TINT = 20;
/** Colour with the first chance of being the picture's own goes, and with the second it stays. */
const OWN_COLOUR = { from: 0.35 * 255, to: 0.65 * 255 };
/** In levels. A smaller change of lightness is the model's noise. */
const FAINTEST_STAIN = 2;
/** Tones past the measured range bend into this many levels instead of clipping. */
const SHOULDER = 14;

type Plane = Size & { data: number[] };

/** What is done to a monochrome print. The two planes are those of `Stains`. */
export interface Revival {
  curve: number[];
  toning: Toning;
  gentle: Toning;
  ownColour: Plane;
  lighter: Plane;
}

function softClip(level: number): number {
  if (level < SHOULDER) return SHOULDER * Math.exp(level / SHOULDER - 1);
  return level > 255 - SHOULDER ? 255 - softClip(255 - level) : level;
}

function contrastCurve(picture: Raster): number[] {
  const { dark, light } = toneRange(picture);
  const [deeper, brighter] = [Math.max(0, dark - GOOD_BLACK), Math.max(0, GOOD_WHITE - light)];
  const range = Math.max(light - dark, 1);
  const allowed = Math.min(1, ((MAX_STRETCH - 1) * range) / Math.max(deeper + brighter, 1));
  const black = dark - allowed * deeper;
  const stretch = (range + allowed * (deeper + brighter)) / range;
  // A print that already spans the range keeps its pure black and white.
  const bending = Math.min(1, (stretch - 1) * 10);
  return Array.from({ length: 256 }, (_, level) => {
    const stretched = black + (level - dark) * stretch;
    return stretched + bending * (softClip(stretched) - stretched);
  });
}

function gentler(toning: Toning, picture: Raster): Toning {
  const tints = samplePixels(picture).map((index) => toning[lumaAt(picture.data, index * 3)]);
  const strength =
    tints.reduce((sum, { red, blue }) => sum + Math.hypot(red, blue), 0) / tints.length;
  const kept = Math.min(1, (GENTLE_TINT / Math.max(strength, 1)) ** 0.85);
  return toning.map(({ red, blue }) => ({ red: kept * red, blue: kept * blue }));
}

export function planRevival(picture: Raster, stains: Stains, toning: Toning): Revival {
  const listed = ({ width, height, data }: Raster): Plane => ({ width, height, data: [...data] });
  return {
    curve: contrastCurve(picture),
    toning,
    gentle: gentler(withoutPaperCast(toning, toneRange(picture).light), picture),
    ownColour: listed(stains.ownColour),
    lighter: listed(stains.lighter),
  };
}

/**
 * Restores contrast, eases yellowing and takes stains out. Tint is only ever reduced, so grey stays
 * grey, sepia stays sepia and hand tinting keeps its hues.
 */
export function monochromeReviver({ curve, toning, gentle, ...stains }: Revival): Correct {
  const view = stains.ownColour;
  const tableOf = (tints: Toning, part: "red" | "blue") =>
    Float64Array.from(tints, (tint) => tint[part]);
  const [toningRed, toningBlue] = [tableOf(toning, "red"), tableOf(toning, "blue")];
  const [gentleRed, gentleBlue] = [tableOf(gentle, "red"), tableOf(gentle, "blue")];
  return (pixels, part) => {
    const { data, width, height } = pixels;
    const { left, top } = part?.window ?? { left: 0, top: 0 };
    const photo = part?.photo ?? { width, height };
    const [across, down] = [view.width / photo.width, view.height / photo.height];
    const [ownColour, lighter] = [new Float32Array(width), new Float32Array(width)];
    const output = clamped(pixels);
    for (let y = 0, at = 0; y < height; y++) {
      const [viewLeft, viewY] = [(left + 0.5) * across - 0.5, (top + y + 0.5) * down - 0.5];
      stretchRow(stains.ownColour, viewY, viewLeft, across, ownColour);
      stretchRow(stains.lighter, viewY, viewLeft, across, lighter);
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
