import type { Raster } from "../pixels/raster";
import { builtInProfile } from "./colour-profiles";
import { decodeInWorker } from "./decode-in-worker";
import { readHeifStructure } from "./heif-boxes";
import { readRawPixels } from "./read-raw-pixels";
import { readDeep, readHeader, readWithSharp } from "./read-with-sharp";
import { readExifOrientation } from "./tiff-tags";
import { isHighDynamicRange, toneMapped } from "./tone-map";

const DISPLAY_P3_PRIMARIES = 12;

/** HEIC and AVIF share a container. sharp reads its header for both, but only AVIF's pixels. */
export async function decodeHeif(file: Buffer): Promise<Raster> {
  const { end, statesOrientation, ...colour } = readHeifStructure(file);
  const heif = file.subarray(0, end);
  const { compression, icc, exif, pagePrimary = 0 } = await readHeader(heif);
  const impliedProfile =
    !icc && colour.primaries === DISPLAY_P3_PRIMARIES ? await builtInProfile("p3") : undefined;

  const isHdr = isHighDynamicRange(colour.transfer);
  if (compression === "av1") {
    if (isHdr) return toneMapped(await readDeep(heif), colour);
    const picture = await readWithSharp(heif);
    if (!impliedProfile) return picture;
    return readRawPixels({ ...picture, channels: 3 }, { profile: impliedProfile });
  }

  const pixels = await decodeInWorker({ format: "heic", bytes: heif, page: pagePrimary });
  const picture = await readRawPixels(pixels, {
    profile: isHdr ? undefined : (icc ?? impliedProfile),
    // The decoder has applied the container's turn, which phones repeat in EXIF.
    orientation: statesOrientation ? 1 : readExifOrientation(exif),
  });
  return isHdr ? toneMapped({ ...picture, samples: picture.data }, colour) : picture;
}
