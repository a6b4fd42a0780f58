import { areaOf, lumaAt, type Raster } from "./raster";

const SAMPLED_PIXELS = 60_000;
const BLOCK_SIDE = 8;
const SAMPLED_BLOCKS = 1500;

export function quantile(sorted: ArrayLike<number>, share: number): number {
  if (sorted.length === 0) return 0;
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const medianOf = (values: number[]) => quantile(Float32Array.from(values).sort(), 0.5);

/** Pixel indexes on an even grid of about `count` points, `inset` pixels clear of the edges. */
export function samplePixels(image: Raster, count = SAMPLED_PIXELS, inset = 0): number[] {
  const step = Math.max(1, Math.floor(Math.sqrt(areaOf(image) / count)));
  const indexes = [];
  for (let y = inset; y < image.height - inset; y += step) {
    for (let x = inset; x < image.width - inset; x += step) indexes.push(y * image.width + x);
  }
  return indexes;
}

export function sortedBrightness(image: Raster, count?: number): Uint8Array {
  return new Uint8Array(
    samplePixels(image, count).map((index) => lumaAt(image.data, index * 3)),
  ).sort();
}

/** The levels that the darkest and lightest half percent of the picture reach. */
export function toneRange(image: Raster): { dark: number; light: number } {
  const brightness = sortedBrightness(image);
  return { dark: quantile(brightness, 0.005), light: quantile(brightness, 0.995) };
}

export const GRAIN_REACH = 2;

/** How far a pixel's brightness stands out from its surroundings. It must be clear of the edges. */
export function grainAt({ data, width }: Raster, index: number): number {
  const [at, across, down] = [index * 3, GRAIN_REACH * 3, GRAIN_REACH * width * 3];
  const sideways = lumaAt(data, at - across) + lumaAt(data, at + across);
  const upright = lumaAt(data, at - down) + lumaAt(data, at + down);
  return lumaAt(data, at) - (sideways + upright) / 4;
}

/** The grain's deviation in levels, taken from smoother blocks so that texture does not count. */
export function grainLevel(image: Raster, counts: (index: number) => boolean = () => true): number {
  const corners = samplePixels(image, SAMPLED_BLOCKS, BLOCK_SIDE + GRAIN_REACH).filter(counts);
  const deviations = Float32Array.from(corners, (corner) => {
    let energy = 0;
    for (let y = 0; y < BLOCK_SIDE; y++) {
      for (let x = 0; x < BLOCK_SIDE; x++) {
        energy += grainAt(image, corner + y * image.width + x) ** 2;
      }
    }
    return Math.sqrt(energy) / BLOCK_SIDE;
  });
  // Clipped whites and blacks hold no grain at all and say nothing about the rest.
  return quantile(deviations.filter((deviation) => deviation > 0).sort(), 0.25);
}

/** Of the rise of strong edges over six pixels, the share that happens in the middle two. */
export function edgeSharpness(image: Raster): number {
  const rise = (index: number, reach: number) =>
    lumaAt(image.data, (index + reach) * 3) - lumaAt(image.data, (index - reach) * 3);
  const places = samplePixels(image, SAMPLED_PIXELS, 3);
  const wholes = new Uint8Array(places.map((index) => Math.abs(rise(index, 3))));
  const strong = quantile(wholes.toSorted(), 0.97);
  let [steepSquares, wholeSquares] = [0, 1];
  for (let at = 0; at < places.length; at++) {
    if (wholes[at] < strong) continue;
    steepSquares += Math.min(Math.abs(rise(places[at], 1)), wholes[at]) ** 2;
    wholeSquares += wholes[at] ** 2;
  }
  return Math.sqrt(steepSquares / wholeSquares);
}
