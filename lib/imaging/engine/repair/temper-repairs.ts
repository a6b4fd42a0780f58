import type { Size } from "@/lib/domain/size";
import { forEachMarked } from "../pixels/masks";
import { blankRaster, levelUnder, type Raster } from "../pixels/raster";
import type { Mark } from "./choose-marks";

/** The damage map reaches one pixel past each mark, and enlarging it may add another. */
const REACH = 2;

/** Each pixel's strength as a byte. Where marks meet, the stronger one holds. */
export function strengthPlane(size: Size, marks: Mark[]): Raster {
  const plane = blankRaster(size, 1);
  const { data, width, height } = plane;
  for (const { pixels, strength } of marks.toSorted((a, b) => a.strength - b.strength)) {
    for (const index of pixels) {
      const [x, y] = [index % width, Math.floor(index / width)];
      const [start, end] = [Math.max(x - REACH, 0), Math.min(x + REACH + 1, width)];
      for (let row = Math.max(y - REACH, 0); row <= Math.min(y + REACH, height - 1); row++) {
        data.fill(Math.round(strength * 255), row * width + start, row * width + end);
      }
    }
  }
  return plane;
}

/** Takes back part of each doubtful repair, in place. `strengths` may be smaller than the photo. */
export function temperRepairs(
  original: Raster,
  repaired: Raster,
  damageMap: Raster,
  strengths: Raster,
): void {
  const { width } = original;
  forEachMarked(damageMap, (index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const strength = levelUnder(strengths, original, x, y) / 255;
    for (let at = index * 3; at < index * 3 + 3; at++) {
      const before = original.data[at];
      repaired.data[at] = Math.round(before + strength * (repaired.data[at] - before));
    }
  });
}
