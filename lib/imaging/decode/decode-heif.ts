import type { Raster } from "../pixels/raster";
import { builtInProfile } from "./colour-profiles";
import { decodeInWorker } from "./decode-in-worker";
import { readHeifStructure } from "./heif-boxes";
import { readRawPixels } from "./read-raw-pixels";
import { readHeader, readWithSharp } from "./read-with-sharp";
import { readExifOrientation } from "./tiff-tags";

const DISPLAY_P3_PRIMARIES = 12;

/** HEIC and AVIF share a container. sharp reads its header for both, but only AVIF's pixels. */
export async function decodeHeif(file: Buffer): Promise<Raster> {
  const { end, statesOrientation, primaries } = readHeifStructure(file);
  const heif = file.subarray(0, end);
  const { compression, icc, exif, pagePrimary = 0 } = await readHeader(heif);
  const impliedProfile =
    !icc && primaries === DISPLAY_P3_PRIMARIES ? await builtInProfile("p3") : undefined;

  if (compression === "av1") {
    const picture = await readWithSharp(heif);
    if (!impliedProfile) return picture;
    return readRawPixels({ ...picture, channels: 3 }, { profile: impliedProfile });
  }

  const pixels = await decodeInWorker({ format: "heic", bytes: heif, page: pagePrimary });
  return readRawPixels(pixels, {
    profile: icc ?? impliedProfile,
    // The decoder has applied the container's turn, which phones repeat in EXIF.
    orientation: statesOrientation ? 1 : readExifOrientation(exif),
  });
}
