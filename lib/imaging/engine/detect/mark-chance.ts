import { quantile } from "@/lib/imaging/pixels/measure";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";

/** Chances, chosen on held-out examples and on the real prints of training/validation.tsv. */
export const CHANCE = {
  /** A mark reaches as far as this. */
  possible: 0.2 * 255,
  /** On a damaged print it is suggested when its likeliest part has this, */
  doubtful: 0.3 * 255,
  /** and repaired when that has this. */
  sure: 0.6 * 255,
  certain: 0.95 * 255,
};
/** A print is damaged when this share of it certainly is. */
export const DAMAGED_SHARE = 0.001;
/** The share of a mark's pixels that count as its likeliest part. */
const LIKELIEST = 0.25;

/** The chance of a mark's likeliest part. */
export function chanceOf(mark: number[], { data }: Raster): number {
  const levels = Uint8Array.from(mark, (index) => data[index]).sort();
  return quantile(levels, 1 - LIKELIEST);
}

/** By how many levels the mark stands out from the pixels around it, on average. */
export function contrastOf(mark: number[], { data, width }: Raster): number {
  const own = new Set(mark);
  const around = mark
    .flatMap((index) => [index - 2, index + 2, index - 2 * width, index + 2 * width])
    .filter((index) => index >= 0 && index * 3 < data.length && !own.has(index));
  const total = (indexes: number[], from = 0) =>
    indexes.reduce((sum, index) => sum + Math.abs(lumaAt(data, index * 3) - from), 0);
  return total(mark, total(around) / Math.max(around.length, 1)) / mark.length;
}
