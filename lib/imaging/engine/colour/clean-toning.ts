import { clamp, sum } from "@/lib/domain/numbers";
import { sortedBrightness } from "@/lib/imaging/pixels/measure";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { Tint } from "./tint";
import type { Toning } from "./toning";

/** The middle tone of a true sepia, which no print's warmth is let beyond. */
const SEPIA: Tint = { red: 10, blue: -17 };

/** Of the middle tone's tint, the share that bare paper and the deepest black have. */
const AT_THE_ENDS = 0.25;

/** Toning colours the image more than the paper, so it is strongest in the middle tones. */
const depthAt = (level: number): number => 1 - (1 - AT_THE_ENDS) * (2 * (level / 255) - 1) ** 2;

/** From neutral to sepia, as warm as the tint is. Green, pink and blue count for nothing. */
function asSepia({ red, blue }: Tint): Tint {
  const along = (red * SEPIA.red + blue * SEPIA.blue) / (SEPIA.red ** 2 + SEPIA.blue ** 2);
  const warmth = clamp(along, 0, 1);
  return { red: warmth * SEPIA.red, blue: warmth * SEPIA.blue };
}

/** One hue throughout, for each level before `curve`. A cyanotype keeps its own blue. */
export function cleanToning(
  picture: Raster,
  { toning, curve, isCyanotype }: { toning: Toning; curve: number[]; isCyanotype: boolean },
): Toning {
  const levels = [...sortedBrightness(picture)];
  const depth = sum(levels.map((level) => depthAt(curve[level])));
  const middleOf = (part: keyof Tint) => sum(levels.map((level) => toning[level][part])) / depth;
  const own = { red: middleOf("red"), blue: middleOf("blue") };
  const { red, blue } = isCyanotype ? own : asSepia(own);
  return curve.map((level) => ({ red: depthAt(level) * red, blue: depthAt(level) * blue }));
}
