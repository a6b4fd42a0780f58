import sharp, { type Metadata } from "sharp";
import { profileFits } from "./decode/colour-profiles";
import { encodePhoto } from "./encode-photo";
import type { Raster } from "./pixels/raster";

export interface BareFile {
  bytes: Uint8Array;
  format: "jpeg" | "png";
}

const DEEP_SPACES = ["rgb16", "grey16"];

/** A faded scan needs its 16 bits, since its tones will be stretched. Null for any other file. */
async function encodeDeepScan(file: Uint8Array, header: Metadata): Promise<Buffer | null> {
  const { format, space, hasAlpha, icc } = header;
  const isScan = format === "tiff" || format === "png";
  if (!isScan || !DEEP_SPACES.includes(space) || hasAlpha) return null;

  const scan = sharp(file, { autoOrient: true, ignoreIcc: true, failOn: "error" });
  if (icc && profileFits(icc, space)) scan.keepIccProfile();
  // A broken profile can be read past, but not written again.
  return scan
    .toColourspace(space)
    .png({ compressionLevel: 2 })
    .toBuffer()
    .catch(() => null);
}

/**
 * A customer's file without what a camera or scanner wrote into it, such as its location, and at no
 * loss. `decoded` is the same file's reading.
 */
export async function withoutMetadata(file: Uint8Array, decoded: Raster): Promise<BareFile> {
  // sharp cannot open every accepted format.
  const header = await sharp(file)
    .metadata()
    .catch(() => null);
  if (header?.format === "jpeg" && !header.exif && !header.xmp && !header.iptc)
    return { bytes: file, format: "jpeg" };

  const deep = header && (await encodeDeepScan(file, header));
  return { bytes: deep ?? (await encodePhoto(decoded, "png")), format: "png" };
}
