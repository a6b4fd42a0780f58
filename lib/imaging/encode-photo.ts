import type { Sharp } from "sharp";
import { fitWithin } from "@/lib/domain/size";
import { type Adjustments, cropInPixels, NO_ADJUSTMENTS } from "@/lib/domain/studio/adjustments";
import {
  builtInProfile,
  withJpegProfile,
  withPngProfile,
} from "@/lib/imaging/decode/colour-profiles";
import { type Raster, toSharp } from "./pixels/raster";

/** The longest side that libjpeg reads or writes. */
export const JPEG_MAX_SIDE = 65_500;

/** Cropped and turned on its way to the encoder, strip by strip. Both copy pixels exactly. */
export function framed(picture: Raster, { crop, turns }: Adjustments, maxSide = Infinity): Sharp {
  const box = cropInPixels(crop, picture);
  return toSharp(picture)
    .extract(box)
    .resize({ ...fitWithin(box, maxSide), fit: "fill" })
    .rotate(90 * turns);
}

/**
 * The file a customer downloads: tagged as sRGB, with no other metadata. A JPEG cannot be longer
 * than 65,500 px, so a longer picture is scaled to fit; a PNG always keeps every pixel.
 */
export async function encodePhoto(
  image: Raster,
  format: "jpg" | "png",
  framing = NO_ADJUSTMENTS,
): Promise<Buffer> {
  // sharp's own withIccProfile() would send every pixel through a colour transform.
  const profile = await builtInProfile("srgb");

  if (format === "png") {
    const png = await framed(image, framing)
      .png({ compressionLevel: 2, adaptiveFiltering: true })
      .toBuffer();
    return withPngProfile(png, profile);
  }

  const jpeg = await framed(image, framing, JPEG_MAX_SIDE)
    // Optimised tables need the whole picture's coefficients in memory: 480 MB at 80 megapixels.
    .jpeg({ quality: 95, chromaSubsampling: "4:4:4", optimiseCoding: false })
    .toBuffer();
  return withJpegProfile(jpeg, profile);
}
