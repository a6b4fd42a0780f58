import { sum } from "@/lib/domain/numbers";
import { grow, maskOf } from "../pixels/masks";
import { lumaAt, type Raster } from "../pixels/raster";
import { certaintyOf, peakOf } from "./certainty";
import { fillDamage } from "./fill-damage";
import { reachesCorner } from "./possible-marks";
import { type Shape, shapeOf } from "./shape";

const SURROUNDINGS_REACH = 5;

export interface WeighedMark {
  pixels: number[];
  peak: number;
  certainty: number;
  /** The summed squared change in brightness that a repair would make. */
  change: number;
  /** How far it would move a typical pixel, in levels. */
  contrast: number;
  /** How far the picture around the mark differs from its fill, in levels. */
  clutter: number;
  /** Darker than what a repair would put in its place. */
  isDark: boolean;
  isAtCorner: boolean;
  shape: Shape;
}

function clutterOf(filled: Raster, mask: Raster, mark: number[]): number {
  const steps = [1, -1, mask.width, -mask.width].map((step) => step * SURROUNDINGS_REACH);
  let [gaps, count] = [0, 0];
  for (const index of mark) {
    for (const neighbour of steps.map((step) => index + step)) {
      if (mask.data[neighbour] !== 0) continue;
      gaps += Math.abs(lumaAt(filled.data, neighbour * 3) - lumaAt(filled.data, index * 3));
      count++;
    }
  }
  return gaps / Math.max(count, 1);
}

/** Repairs every mark on trial, to learn what would be lost if it belonged to the picture. */
export async function weighMarks(
  photo: Raster,
  chance: Raster,
  marks: number[][],
): Promise<WeighedMark[]> {
  const mask = grow(maskOf(photo, marks));
  const filled = await fillDamage(photo, mask);
  return marks.map((pixels) => {
    const lifts = pixels.map((at) => lumaAt(filled.data, at * 3) - lumaAt(photo.data, at * 3));
    const change = sum(lifts.map((lift) => lift ** 2));
    return {
      pixels,
      peak: peakOf(chance, pixels),
      certainty: certaintyOf(chance, pixels),
      change,
      contrast: Math.sqrt(change / pixels.length),
      clutter: clutterOf(filled, mask, pixels),
      isDark: sum(lifts) > 0,
      isAtCorner: reachesCorner(photo, pixels),
      shape: shapeOf(photo, pixels),
    };
  });
}
