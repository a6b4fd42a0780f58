import { quantile } from "@/lib/imaging/pixels/measure";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** The share of a mark's pixels that count as its likeliest part. */
const LIKELIEST = 0.25;

/** The chance of a mark's likeliest part. */
export function chanceOf(mark: number[], { data }: Raster): number {
  const levels = Uint8Array.from(mark, (index) => data[index]).sort();
  return quantile(levels, 1 - LIKELIEST);
}
