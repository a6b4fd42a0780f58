import { fieldOf, localMean, valueAt } from "@/lib/imaging/pixels/fields";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** Every third pixel each way is enough, and much quicker. */
const STEP = 3;
/** In such steps. */
const REACH = 2;

/** Carries a measure of the sound pixels around a hole smoothly into it. */
export function carriedIn(
  { data, width, height }: Raster,
  measure: (index: number) => number,
): (index: number) => number {
  const grid = { width: Math.ceil(width / STEP), height: Math.ceil(height / STEP) };
  const pixelOf = (at: number) => STEP * (Math.floor(at / grid.width) * width + (at % grid.width));
  const means = localMean(
    fieldOf(grid, (at) => measure(pixelOf(at))),
    fieldOf(grid, (at) => Number(data[pixelOf(at)] === 0)),
    REACH,
  );
  return (index) => valueAt(means, (index % width) / STEP, Math.floor(index / width) / STEP);
}
