import { clamp } from "@/lib/domain/numbers";
import {
  GRAIN_REACH,
  grainAt,
  quantile,
  samplePixels,
  sortedBrightness,
  toneRange,
} from "@/lib/imaging/pixels/measure";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import type { Correction } from "./correction";

const GOOD_BLACK = 12;
/** The pigment's own level, and so a cyanotype's deepest tone. Blue has no room at the level of black. */
export const PRUSSIAN_BLUE = 36;
const GOOD_WHITE = 238;
/** A face or a dress fills more of a picture than a glint does, and is lifted no higher than this. */
const BROAD_LIGHT = { share: 0.95, level: 208 };
/** More stretch than this shows grain rather than picture. */
const MAX_STRETCH = 2.7;
/** Where the subject's middle tone may lie between black and white. */
const GOOD_MIDDLE = { from: 0.25, to: 0.5 };
/** The most that the middle tones are bent, as the slope at one end of the curve. */
const MAX_BEND = 2.5;

/** Leaves 0 at `slope` and reaches 1 at its inverse, so that no two tones merge. */
const bent = (share: number, slope: number): number => (slope * share) / (1 + (slope - 1) * share);

/** Fits `length` levels beyond an end of the range into the `room` that is left there. */
function rolledOff(beyond: number, length: number, room: number, slope: number): number {
  return room > 0 ? room * bent(beyond / length, (slope * length) / room) : 0;
}

/** Weighted by detail, so that blank paper, a sky or a backdrop has little say. */
function subjectLevel(picture: Raster): number {
  let [levels, weights] = [0, 1e-9];
  for (const index of samplePixels(picture, undefined, GRAIN_REACH)) {
    const weight = Math.sqrt(Math.abs(grainAt(picture, index)));
    levels += weight * lumaAt(picture.data, index * 3);
    weights += weight;
  }
  return levels / weights;
}

/** Under 1 for a pale print, which also spreads its highlights, and over 1 for a dark one. */
function bendFor(middle: number): number {
  const odds = (share: number) => share / (1 - share);
  const wanted = clamp(middle, GOOD_MIDDLE.from, GOOD_MIDDLE.to);
  return clamp(odds(wanted) / odds(clamp(middle, 0, 1)), 1 / MAX_BEND, MAX_BEND);
}

/** What each of the 256 levels of a monochrome print becomes. A well kept one hardly changes. */
export function toneCurve(picture: Raster, deepest = GOOD_BLACK): number[] {
  const { dark, light } = toneRange(picture);
  const range = light - dark;
  if (range === 0) return Array.from({ length: 256 }, (_, level) => level);
  const shareOf = (level: number) => (level - dark) / range;
  const bend = bendFor(shareOf(subjectLevel(picture)));

  const broad = bent(shareOf(quantile(sortedBrightness(picture), BROAD_LIGHT.share)), bend);
  const safeWhite = deepest + (BROAD_LIGHT.level - deepest) / broad;
  const deeper = Math.max(0, dark - deepest);
  const brighter = Math.max(0, Math.min(GOOD_WHITE, safeWhite) - light);
  const allowed = Math.min(1, ((MAX_STRETCH - 1) * range) / (deeper + brighter));
  const [black, white] = [dark - allowed * deeper, light + allowed * brighter];
  const stretch = (white - black) / range;

  return Array.from({ length: 256 }, (_, level) => {
    if (level < dark) return black - rolledOff(dark - level, dark, black, stretch);
    if (level > light) return white + rolledOff(level - light, 255 - light, 255 - white, stretch);
    return black + (white - black) * bent(shareOf(level), bend);
  });
}

/** Bends a colour print's highlights below white, where its curves would clip them. */
export function withHighlightsKept({ curves, mix }: Correction): Correction {
  const knee = BROAD_LIGHT.level;
  const length = Math.max(255, ...curves) - knee;
  const kept = (level: number) =>
    level > knee ? knee + rolledOff(level - knee, length, 255 - knee, 1) : level;
  return { curves: curves.map(kept), mix };
}
