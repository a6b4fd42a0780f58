import sharp from "sharp";
import { profileFits } from "./decode/colour-profiles";
import { encodePhoto } from "./encode-photo";
import type { RgbImage } from "./rgb-image";

export interface BareFile {
  bytes: Uint8Array;
  format: "jpeg" | "png";
}

const DEEP_SPACES = ["rgb16", "grey16"];

/**
 * A customer's file without what a camera or scanner wrote into it, such as its location, and at no
 * loss. `decoded` is the same file's reading.
 */
export async function withoutMetadata(file: Uint8Array, decoded: RgbImage): Promise<BareFile> {
  // sharp cannot open every accepted format.
  const header = await sharp(file)
    .metadata()
    .catch(() => null);
  if (header?.format === "jpeg" && !header.exif && !header.xmp && !header.iptc)
    return { bytes: file, format: "jpeg" };

  // A faded scan needs its 16 bits, since its tones will be stretched.
  if (header && DEEP_SPACES.includes(header.space) && !header.hasAlpha) {
    const deep = sharp(file, { autoOrient: true, ignoreIcc: true, failOn: "error" });
    if (header.icc && profileFits(header.icc, header.space)) deep.keepIccProfile();
    const bytes = await deep.toColourspace(header.space).png({ compressionLevel: 2 }).toBuffer();
    return { bytes, format: "png" };
  }
  return { bytes: await encodePhoto(decoded, "png"), format: "png" };
}
