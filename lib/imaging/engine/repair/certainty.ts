import { quantile } from "../pixels/measure";
import type { Raster } from "../pixels/raster";

export interface Range {
  from: number;
  to: number;
}

/** A chance as the detector's byte. */
export const level = (chance: number) => Math.round(chance * 255);

/** 0 at `from`, 1 at `to` and level beyond them. */
export function ramp(value: number, { from, to }: Range): number {
  return Math.min(Math.max((value - from) / (to - from), 0), 1);
}

export const blend = ({ from, to }: Range, share: number) => from + (to - from) * share;

export const peakOf = ({ data }: Raster, region: number[]) =>
  region.reduce((peak, index) => Math.max(peak, data[index]), 0) / 255;

export const meanOf = ({ data }: Raster, region: number[]) =>
  region.reduce((sum, index) => sum + data[index], 0) / region.length / 255;

/** Between the mark's peak and what a quarter of it reaches: one sure spot cannot vouch for all. */
export function certaintyOf({ data }: Raster, mark: number[]): number {
  const chances = Uint8Array.from(mark, (index) => data[index]).sort();
  return (quantile(chances, 0.75) + quantile(chances, 1)) / 2 / 255;
}
