import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { type Affine, moved, scaleOf } from "./affine";
import { type Field, fieldOf, valueAt } from "./fields";
import { channelsOf, luma601, type Raster } from "./raster";

/** Three running means come within a few percent of a Gaussian, at any width in the same time. */
const PASSES = 3;

/**
 * Down each column, `reach` pixels each way, which need not be whole. The edges continue outwards.
 * Whole rows are added at once, which is far quicker than one column after another.
 */
function runningMean({ values, width, height }: Field, reach: number, means: Float32Array): void {
  const whole = Math.floor(reach);
  const part = reach - whole;
  const weight = 1 / (2 * reach + 1);
  const startOf = (row: number) => clamp(row, 0, height - 1) * width;
  const totals = new Float64Array(width);
  for (let row = -whole; row <= whole; row++) {
    const start = startOf(row);
    for (let x = 0; x < width; x++) totals[x] += values[start + x];
  }
  for (let y = 0; y < height; y++) {
    const above = startOf(y - whole - 1);
    const first = startOf(y - whole);
    const below = startOf(y + whole + 1);
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const next = values[below + x];
      means[at] = (totals[x] + part * (values[above + x] + next)) * weight;
      totals[x] += next - values[first + x];
    }
  }
}

/** Blurs the columns, and turns the field on its side, so that twice does both ways. */
function blurredColumns(field: Field, reach: number): Field {
  const { width, height } = field;
  const [odd, even] = [new Float32Array(width * height), new Float32Array(width * height)];
  runningMean(field, reach, odd);
  runningMean({ width, height, values: odd }, reach, even);
  runningMean({ width, height, values: even }, reach, odd);
  for (let x = 0, to = 0; x < width; x++) {
    for (let from = x; from < odd.length; from += width) even[to++] = odd[from];
  }
  return { width: height, height: width, values: even };
}

/** The reach of a running mean that has this variance. */
function reachFor(variance: number): number {
  const whole = Math.floor(Math.sqrt(3 * variance + 0.25) - 0.5);
  const lacking = (2 * whole + 1) * (variance - (whole * (whole + 1)) / 3);
  return whole + lacking / (2 * ((whole + 1) ** 2 - variance));
}

export function blurred(field: Field, sigma: number): Field {
  const reach = reachFor(sigma ** 2 / PASSES);
  return blurredColumns(blurredColumns(field, reach), reach);
}

export function productOf(
  { values: first, width, height }: Field,
  { values: second }: Field,
): Field {
  const values = new Float32Array(first.length);
  for (let at = 0; at < values.length; at++) values[at] = first[at] * second[at];
  return { width, height, values };
}

/** What lies between two blurs. */
export function bandOf(field: Field, finest: number, coarsest: number): Field {
  const [band, { values: coarse }] = [blurred(field, finest), blurred(field, coarsest)];
  for (let at = 0; at < coarse.length; at++) band.values[at] -= coarse[at];
  return band;
}

/** The root of the mean square around each pixel. */
export function strengthOf(detail: Field, sigma: number): Field {
  const strength = blurred(productOf(detail, detail), sigma);
  const { values } = strength;
  for (let at = 0; at < values.length; at++) values[at] = Math.sqrt(Math.max(0, values[at]));
  return strength;
}

/** Detail at about the same strength everywhere, however the picture is lit. Below `faint` it stays weak. */
export function evenedOut(detail: Field, sigma: number, faint: number): Field {
  const strength = strengthOf(detail, sigma).values;
  return fieldOf(detail, (at) => detail.values[at] / (strength[at] + faint));
}

/** From -1 to 1: how well two fields of detail agree around each pixel. */
export function agreementOf(first: Field, second: Field, sigma: number): Field {
  const shared = blurred(productOf(first, second), sigma).values;
  const [ours, theirs] = [strengthOf(first, sigma).values, strengthOf(second, sigma).values];
  return fieldOf(first, (at) => shared[at] / (ours[at] * theirs[at] + 1e-9));
}

/** A plane's levels, or a picture's brightness without rounding. */
export function levelsOf(raster: Raster): Field {
  const { data } = raster;
  if (channelsOf(raster) === 1) return fieldOf(raster, (at) => data[at]);
  return fieldOf(raster, (at) => luma601(data, 3 * at));
}

/** For each pixel of `size`, the field's value where `map` takes it. A reduction averages several. */
export function seenThrough(field: Field, map: Affine, { width, height }: Size): Field {
  const samples = Math.max(1, Math.round(scaleOf(map)));
  const offsets = Array.from({ length: samples }, (_, at) => (at + 0.5) / samples - 0.5);
  const values = new Float32Array(width * height);
  for (const offset of offsets.flatMap((y) => offsets.map((x) => ({ x, y })))) {
    for (let row = 0, at = 0; row < height; row++) {
      const { x, y } = moved({ x: offset.x, y: row + offset.y }, map);
      for (let column = 0; column < width; column++)
        values[at++] += valueAt(field, x + column * map.xx, y + column * map.yx) / samples ** 2;
    }
  }
  return { width, height, values };
}
