import { quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";

const DAMAGED_LEVELS = 20;
const VISIBLE_LEVELS = 10;

export function widestGap(first: Raster, second: Raster, index: number): number {
  const gap = (at: number) => Math.abs(first.data[at] - second.data[at]);
  return Math.max(gap(index * 3), gap(index * 3 + 1), gap(index * 3 + 2));
}

function squaredError(first: Raster, second: Raster, counts?: (index: number) => boolean) {
  let sum = 0;
  for (let index = 0; index < areaOf(first); index++) {
    if (counts && !counts(index)) continue;
    for (let at = index * 3; at < index * 3 + 3; at++)
      sum += (first.data[at] - second.data[at]) ** 2;
  }
  return sum;
}

export function psnr(result: Raster, truth: Raster): number {
  return 10 * Math.log10((255 ** 2 * truth.data.length) / Math.max(squaredError(result, truth), 1));
}

/** The share of the squared error that is gone where the damage was. */
export function removedPercent(damaged: Raster, result: Raster, truth: Raster): number {
  const isDamaged = (index: number) => widestGap(damaged, truth, index) > DAMAGED_LEVELS;
  const before = Math.max(squaredError(damaged, truth, isDamaged), 1);
  return 100 * (1 - squaredError(result, truth, isDamaged) / before);
}

/** The share of the ink's contrast that is left in `result`, where no damage lay over it. */
export function inkKeptPercent(
  stages: Record<"blank" | "written" | "damaged" | "result", Raster>,
): number {
  const { blank, written, damaged, result } = stages;
  let [laid, left] = [0, 0];
  for (let index = 0; index < areaOf(blank); index++) {
    if (widestGap(written, blank, index) <= DAMAGED_LEVELS) continue;
    if (widestGap(damaged, written, index) > 0) continue;
    const ink = lumaAt(written.data, index * 3) - lumaAt(blank.data, index * 3);
    laid += ink * ink;
    left += ink * (lumaAt(result.data, index * 3) - lumaAt(blank.data, index * 3));
  }
  return (100 * left) / Math.max(laid, 1);
}

export function changedPercent(before: Raster, after: Raster): number {
  let changed = 0;
  for (let index = 0; index < areaOf(before); index++) {
    if (widestGap(before, after, index) > VISIBLE_LEVELS) changed++;
  }
  return (100 * changed) / areaOf(before);
}

const LINEAR = Array.from({ length: 256 }, (_, level) =>
  level > 10 ? ((level / 255 + 0.055) / 1.055) ** 2.4 : level / 255 / 12.92,
);
const perceived = (ratio: number) =>
  ratio > 0.008856 ? Math.cbrt(ratio) : 7.787 * ratio + 16 / 116;

function labAt({ data }: Raster, at: number): number[] {
  const [red, green, blue] = [LINEAR[data[at]], LINEAR[data[at + 1]], LINEAR[data[at + 2]]];
  const x = perceived(0.4339 * red + 0.3762 * green + 0.1899 * blue);
  const y = perceived(0.2126 * red + 0.7152 * green + 0.0722 * blue);
  const z = perceived(0.0177 * red + 0.1095 * green + 0.8728 * blue);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** Mean CIE76 colour difference. */
export function colourDifference(result: Raster, truth: Raster): number {
  let sum = 0;
  for (let at = 0; at < truth.data.length; at += 3) {
    const [ours, theirs] = [labAt(result, at), labAt(truth, at)];
    sum += Math.hypot(ours[0] - theirs[0], ours[1] - theirs[1], ours[2] - theirs[2]);
  }
  return sum / areaOf(truth);
}

/** How far colour strays from the mean colour of its lightness, in the worst hundredth of a print. */
export function blotchiness(image: Raster): number {
  const colours = Array.from({ length: areaOf(image) }, (_, index) => labAt(image, index * 3));
  const bands = Array.from({ length: 26 }, () => ({ a: 0, b: 0, count: 0 }));
  const bandOf = (lightness: number) => bands[Math.round(lightness / 4)];
  for (const [lightness, a, b] of colours) {
    const band = bandOf(lightness);
    band.a += a;
    band.b += b;
    band.count++;
  }
  const strays = Float32Array.from(colours, ([lightness, a, b]) => {
    const band = bandOf(lightness);
    return Math.hypot(a - band.a / band.count, b - band.b / band.count);
  });
  return quantile(strays.sort(), 0.99);
}
