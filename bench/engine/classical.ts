// What a photo editor's filters would do: the baseline that the models must beat.
import { quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { asSharp, pixelsOf } from "./degrade";
import { widestGap } from "./metrics";

const MEDIAN_SIDE = 7;
const MEDIAN_THRESHOLD = 30;
const LANCZOS_LOBES = 3;

/** "Dust and scratches": a pixel far from its median becomes that median. */
export async function medianRepair(image: Raster): Promise<Raster> {
  const median = await pixelsOf(asSharp(image).median(MEDIAN_SIDE));
  const repaired = copyRaster(image);
  for (let index = 0; index < areaOf(image); index++) {
    if (widestGap(image, median, index) <= MEDIAN_THRESHOLD) continue;
    repaired.data.set(median.data.subarray(index * 3, index * 3 + 3), index * 3);
  }
  return repaired;
}

export function autoLevels(image: Raster): Raster {
  const ranges = [0, 1, 2].map((channel) => {
    const levels = Uint8Array.from(image.data.filter((_, at) => at % 3 === channel)).sort();
    return { dark: quantile(levels, 0.005), light: quantile(levels, 0.995) };
  });
  const stretched = Uint8ClampedArray.from(image.data, (level, at) => {
    const { dark, light } = ranges[at % 3];
    return (255 * (level - dark)) / Math.max(light - dark, 1);
  });
  return { ...image, data: new Uint8Array(stretched.buffer) };
}

/** Doubles each row and turns the picture on its side, so two passes double both sides. */
function doubleRows(data: ArrayLike<number>, width: number, height: number): Float32Array {
  const sinc = (x: number) => Math.sin(Math.PI * x) / (Math.PI * x);
  const doubled = new Float32Array(data.length * 2);
  for (let x = 0; x < width * 2; x++) {
    const centre = x / 2 - 0.25;
    const taps = Array.from({ length: 2 * LANCZOS_LOBES }, (_, tap) => {
      const source = Math.floor(centre) - LANCZOS_LOBES + 1 + tap;
      const weight = sinc(source - centre) * sinc((source - centre) / LANCZOS_LOBES);
      return { source: Math.min(Math.max(source, 0), width - 1), weight };
    });
    const total = taps.reduce((sum, { weight }) => sum + weight, 0);
    for (const { source, weight } of taps) {
      for (let y = 0; y < height; y++) {
        for (let channel = 0; channel < 3; channel++) {
          const level = data[(y * width + source) * 3 + channel];
          doubled[(x * height + y) * 3 + channel] += (level * weight) / total;
        }
      }
    }
  }
  return doubled;
}

/** Written out because sharp enlarges with a bicubic kernel even when asked for Lanczos. */
export function lanczosDouble({ data, width, height }: Raster): Raster {
  const doubled = new Uint8ClampedArray(
    doubleRows(doubleRows(data, width, height), height, width * 2),
  );
  return { data: new Uint8Array(doubled.buffer), width: width * 2, height: height * 2 };
}
