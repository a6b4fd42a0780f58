import { clamp } from "@/lib/domain/numbers";
import type { Point } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import { blankRaster, clamped, type Raster } from "./raster";
import { cubicWeights } from "./resample";

const BLANK = 128;
/** A place is read to within this fraction of a pixel, so that the weights come from a table. */
const PHASES = 64;
const WEIGHTS = Array.from({ length: PHASES + 1 }, (_, phase) => cubicWeights(phase / PHASES));

/** Reads a picture between its pixels without softening them. Each answer overwrites the last. */
export function sharpReaderOf({
  data,
  width,
  height,
}: Raster): (x: number, y: number) => Float32Array {
  const colour = new Float32Array(3);
  return (x, y) => {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const across = WEIGHTS[Math.round(PHASES * (x - left))];
    const down = WEIGHTS[Math.round(PHASES * (y - top))];
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let row = 0; row < 4; row++) {
      const start = clamp(top + row - 1, 0, height - 1) * width;
      for (let column = 0; column < 4; column++) {
        const at = 3 * (start + clamp(left + column - 1, 0, width - 1));
        const weight = down[row] * across[column];
        red += weight * data[at];
        green += weight * data[at + 1];
        blue += weight * data[at + 2];
      }
    }
    colour[0] = red;
    colour[1] = green;
    colour[2] = blue;
    return colour;
  };
}

/** Takes each pixel of `size` from a place in the picture. What lies beyond that is grey. */
export function warped(picture: Raster, size: Size, placeOf: (pixel: Point) => Point): Raster {
  const [result, read] = [blankRaster(size, 3), sharpReaderOf(picture)];
  const output = clamped(result).fill(BLANK);
  for (let row = 0, at = 0; row < size.height; row++) {
    for (let column = 0; column < size.width; column++, at += 3) {
      const { x, y } = placeOf({ x: column, y: row });
      if (x < -1 || y < -1 || x > picture.width || y > picture.height) continue;
      const colour = read(x, y);
      for (let channel = 0; channel < 3; channel++) output[at + channel] = colour[channel];
    }
  }
  return result;
}
