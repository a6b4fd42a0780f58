import { sum } from "@/lib/domain/numbers";
import { regionsOf } from "../pixels/masks";
import { longSideOf, type Raster } from "../pixels/raster";
import { level } from "./certainty";

const SURE = 0.75;
const SHORTEST_CRACK = 20;
/** A crack is at least this many times as long as it is wide. */
const SLENDERNESS = 10;
/** A flake is larger than dust, and counts as a short piece of crack. */
const FLAKE = { pixels: 20, length: 5 };
/** A line this long, as a share of the long side, is a tear even at a lower chance. */
const TEAR = { chance: 0.35, share: 0.35, slenderness: 25 };

function extentOf({ width }: Raster, region: number[]): number {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const index of region) {
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
  }
  return Math.hypot(right - left, bottom - top);
}

function sureLength(chance: Raster, region: number[]): number {
  const extent = extentOf(chance, region);
  if (extent > SHORTEST_CRACK && extent ** 2 > SLENDERNESS * region.length) return extent;
  return region.length >= FLAKE.pixels ? FLAKE.length : 0;
}

/** Lines that run unbroken over much of the photo, whatever lies in their way. */
export function longTears(chance: Raster): number[][] {
  return regionsOf(chance, level(TEAR.chance)).filter((region) => {
    const extent = extentOf(chance, region);
    const isLong = extent > TEAR.share * longSideOf(chance);
    return isLong && extent ** 2 > TEAR.slenderness * region.length;
  });
}

/** The cracks laid end to end, in long sides. Dust is on every old print and does not count. */
export function crackLength(chance: Raster): number {
  const sure = regionsOf(chance, level(SURE)).map((region) => sureLength(chance, region));
  const torn = longTears(chance).map((tear) => extentOf(chance, tear));
  return Math.max(sum(sure), sum(torn)) / longSideOf(chance);
}
