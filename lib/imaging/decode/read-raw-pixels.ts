import sharp, { type Sharp } from "sharp";
import type { Raster } from "../pixels/raster";
import { profileFits, withPngProfile } from "./colour-profiles";
import { readWithSharp, toPicture } from "./read-with-sharp";

/** Interleaved 8-bit RGB or RGBA, in whatever colour space the file used. */
export interface RawPixels {
  data: Uint8Array;
  width: number;
  height: number;
  channels: 3 | 4;
}

/** How to undo each EXIF orientation. sharp mirrors before it rotates. */
const CORRECTIONS: Partial<Record<number, { mirror: boolean; degrees: number }>> = {
  2: { mirror: true, degrees: 0 },
  3: { mirror: false, degrees: 180 },
  4: { mirror: true, degrees: 180 },
  5: { mirror: true, degrees: 270 },
  6: { mirror: false, degrees: 90 },
  7: { mirror: true, degrees: 90 },
  8: { mirror: false, degrees: 270 },
};

/** Finishes pixels from another decoder as readWithSharp would: upright, sRGB, on white. */
export async function readRawPixels(
  { data, ...raw }: RawPixels,
  { profile, orientation = 1 }: { profile?: Buffer; orientation?: number },
): Promise<Raster> {
  const picture = turnUpright(sharp(data, { raw }), orientation);
  if (!profile || !profileFits(profile, "srgb")) return toPicture(picture);

  // sharp takes an input profile only from a file, so the pixels pass through an uncompressed one.
  const carrier = await picture.png({ compressionLevel: 0 }).toBuffer();
  return readWithSharp(withPngProfile(carrier, profile));
}

function turnUpright(picture: Sharp, orientation: number): Sharp {
  const correction = CORRECTIONS[orientation];
  return correction ? picture.flop(correction.mirror).rotate(correction.degrees) : picture;
}
