import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { Raster } from "../pixels/raster";

/** One number for each pixel. */
export interface Plane extends Size {
  values: Float32Array;
}

export function emptyPlane({ width, height }: Size): Plane {
  return { values: new Float32Array(width * height), width, height };
}

export function colourPlanes(image: Raster): Plane[] {
  return [0, 1, 2].map((channel) => {
    const plane = emptyPlane(image);
    for (let at = 0; at < plane.values.length; at++)
      plane.values[at] = image.data[3 * at + channel];
    return plane;
  });
}

/** Averages along each row and writes it as a column, so that two passes blur both ways. */
function blurAndTranspose({ values, width, height }: Plane, radius: number): Plane {
  const blurred = new Float32Array(values.length);
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const start = y * width;
    let sum = 0;
    for (let x = -radius; x <= radius; x++) sum += values[start + clamp(x, 0, width - 1)];
    for (let x = 0; x < width; x++) {
      blurred[x * height + y] = sum * share;
      sum += values[start + Math.min(x + radius + 1, width - 1)];
      sum -= values[start + Math.max(x - radius, 0)];
    }
  }
  return { values: blurred, width: height, height: width };
}

export function boxBlur(plane: Plane, radius: number): Plane {
  return blurAndTranspose(blurAndTranspose(plane, radius), radius);
}

/** Interpolated. The centre of the first pixel is at (0.5, 0.5), and the edges continue outwards. */
export function valueAt({ values, width, height }: Plane, x: number, y: number): number {
  const column = clamp(x - 0.5, 0, width - 1.001);
  const row = clamp(y - 0.5, 0, height - 1.001);
  const left = column | 0;
  const top = row | 0;
  const at = top * width + left;
  const upper = values[at] + (values[at + 1] - values[at]) * (column - left);
  const lower =
    values[at + width] + (values[at + width + 1] - values[at + width]) * (column - left);
  return upper + (lower - upper) * (row - top);
}

/** The logarithm of the contrast between neighbours: tells a smooth sky from cloth of its colour. */
export function roughness(plane: Plane): Plane {
  const { values, width } = plane;
  const contrast = emptyPlane(plane);
  for (let at = 0; at < values.length - width; at++) {
    const change =
      Math.abs(values[at + 1] - values[at]) + Math.abs(values[at + width] - values[at]);
    contrast.values[at] = 10 * Math.log(1 + change);
  }
  return boxBlur(contrast, 3);
}
