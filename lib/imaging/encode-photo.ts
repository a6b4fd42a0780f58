import sharp from "sharp";
import { fitWithin } from "@/lib/domain/size";
import {
  builtInProfile,
  withJpegProfile,
  withPngProfile,
} from "@/lib/imaging/decode/colour-profiles";
import type { Raster } from "./pixels/raster";

/** The longest side that libjpeg reads or writes. */
export const JPEG_MAX_SIDE = 65_500;

/**
 * The file a customer downloads: tagged as sRGB, with no other metadata. A JPEG cannot be longer
 * than 65,500 px, so a longer picture is scaled to fit; a PNG always keeps every pixel.
 */
export async function encodePhoto(image: Raster, format: "jpg" | "png"): Promise<Buffer> {
  const { data, width, height } = image;
  const pixels = sharp(data, { raw: { width, height, channels: 3 } });
  // sharp's own withIccProfile() would send every pixel through a colour transform.
  const profile = await builtInProfile("srgb");

  if (format === "png") {
    const png = await pixels.png({ compressionLevel: 2, adaptiveFiltering: true }).toBuffer();
    return withPngProfile(png, profile);
  }

  const jpeg = await pixels
    .resize({ ...fitWithin(image, JPEG_MAX_SIDE), fit: "fill" })
    // Optimised tables need the whole picture's coefficients in memory: 480 MB at 80 megapixels.
    .jpeg({ quality: 95, chromaSubsampling: "4:4:4", optimiseCoding: false })
    .toBuffer();
  return withJpegProfile(jpeg, profile);
}
