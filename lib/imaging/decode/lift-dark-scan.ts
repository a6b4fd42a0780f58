import { BYTE_OF_LIGHT, DEEP_WHITE } from "@/lib/imaging/pixels/light";
import { quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { readDeep, readHeader } from "./read-with-sharp";
import type { TiffPart } from "./tiff-tags";

const DARK_MEDIAN = 0.25 * DEEP_WHITE;

/**
 * Reads a dark 16-bit TIFF with no profile as linear light, and gives null for any other.
 * Only for stored photos and proofs with `isLiftedIfDark`, whose repairs or previews were
 * made on this reading.
 */
export async function liftDarkScan(file: Buffer, part: TiffPart): Promise<Raster | null> {
  const { icc, space, hasAlpha } = await readHeader(file, part);
  if (icc || hasAlpha || (space !== "rgb16" && space !== "grey16")) return null;
  const { samples, ...size } = await readDeep(file, part);
  const step = 3 * Math.ceil(areaOf(size) / 50_000);
  const greens = Uint16Array.from(
    { length: samples.length / step },
    (_, at) => samples[at * step + 1],
  ).sort();
  const wasWidenedFromBytes = greens.every((level) => level % 257 === 0);
  if (wasWidenedFromBytes || quantile(greens, 0.5) > DARK_MEDIAN) return null;
  const picture = blankRaster(size, 3);
  for (let at = 0; at < samples.length; at++) picture.data[at] = BYTE_OF_LIGHT[samples[at]];
  return picture;
}
