import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { Raster } from "./raster";

/** One number for each pixel, where bytes are too coarse. */
export interface Field extends Size {
  values: Float32Array;
}

export function fieldOf({ width, height }: Size, valueAt: (index: number) => number): Field {
  const values = new Float32Array(width * height);
  for (let index = 0; index < values.length; index++) values[index] = valueAt(index);
  return { width, height, values };
}

/** From 0 to 1, as a plane from 0 to 255. */
export function planeOf({ values, width, height }: Field): Raster {
  const { buffer } = new Uint8ClampedArray(values.map((value) => 255 * value));
  return { data: new Uint8Array(buffer), width, height };
}

export function meanOf({ values }: Field, weights?: Field): number {
  let [total, count] = [0, 1e-9];
  for (let at = 0; at < values.length; at++) {
    const weight = weights ? weights.values[at] : 1;
    total += weight * values[at];
    count += weight;
  }
  return total / count;
}

/** Interpolated. The first pixel's centre is at 0, and the edges continue outwards. */
export function valueAt({ values, width, height }: Field, x: number, y: number): number {
  const column = clamp(x, 0, width - 1);
  const row = clamp(y, 0, height - 1);
  const across = column - (column | 0);
  const down = row - (row | 0);
  const at = (row | 0) * width + (column | 0);
  const right = across > 0 ? 1 : 0;
  const below = down > 0 ? width : 0;
  const upper = values[at] + across * (values[at + right] - values[at]);
  const lower = values[at + below] + across * (values[at + below + right] - values[at + below]);
  return upper + down * (lower - upper);
}

export function stretched(field: Field, size: Size): Field {
  const [across, down] = [field.width / size.width, field.height / size.height];
  return fieldOf(size, (index) =>
    valueAt(
      field,
      ((index % size.width) + 0.5) * across - 0.5,
      (Math.floor(index / size.width) + 0.5) * down - 0.5,
    ),
  );
}

/** The mean of each square of `side` pixels. */
export function pooled({ values, width, height }: Field, side: number): Field {
  const cells = fieldOf(
    { width: Math.ceil(width / side), height: Math.ceil(height / side) },
    () => 0,
  );
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / side) * cells.width;
    for (let x = 0; x < width; x++)
      cells.values[row + Math.floor(x / side)] += values[y * width + x] / side ** 2;
  }
  return cells;
}

/** Keeps the values whose weight is 1, and carries them smoothly into the places that have less. */
export function spreadOut(field: Field, weights: Field): Field {
  if (field.values.length === 1) return field;
  const halfWeights = pooled(weights, 2);
  const sums = pooled(
    fieldOf(field, (at) => field.values[at] * weights.values[at]),
    2,
  );
  const half = fieldOf(sums, (at) => sums.values[at] / (halfWeights.values[at] + 1e-9));
  const around = stretched(
    spreadOut(
      half,
      fieldOf(half, (at) => Math.min(1, 2 * halfWeights.values[at])),
    ),
    field,
  );
  return fieldOf(
    field,
    (at) => around.values[at] + weights.values[at] * (field.values[at] - around.values[at]),
  );
}

/** The weighted mean within about `reach` pixels, or further where nothing nearer has weight. */
export function localMean(field: Field, weights: Field, reach: number): Field {
  const cellWeights = pooled(weights, reach);
  const sums = pooled(
    fieldOf(field, (at) => field.values[at] * weights.values[at]),
    reach,
  );
  const means = fieldOf(sums, (at) => sums.values[at] / (cellWeights.values[at] + 1e-9));
  return stretched(
    spreadOut(
      means,
      fieldOf(means, (at) => 0.85 * cellWeights.values[at]),
    ),
    field,
  );
}
