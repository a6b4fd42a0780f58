import sharp, { type Metadata, type Sharp, type SharpOptions } from "sharp";
import { MAX_PIXELS } from "@/lib/domain/uploads";
import type { RgbImage } from "@/lib/imaging/rgb-image";
import { profileFits } from "./colour-profiles";
import { PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";

/** "error" lets warnings pass, such as a scanner's private TIFF tags, but not missing data. */
const INPUT_OPTIONS: SharpOptions = { limitInputPixels: MAX_PIXELS, failOn: "error" };

export async function readHeader(file: Buffer): Promise<Metadata> {
  const header = await sharp(file, INPUT_OPTIONS).metadata().catch(refuse);
  refuseIfTooLarge(header);
  return header;
}

/** The first page of any file that sharp can decode: upright, in sRGB and flattened on white. */
export async function readWithSharp(file: Buffer): Promise<RgbImage> {
  const { icc, space, pagePrimary } = await readHeader(file);
  const useProfile = icc !== undefined && profileFits(icc, space);
  const picture = sharp(file, {
    ...INPUT_OPTIONS,
    autoOrient: true,
    ignoreIcc: !useProfile,
    page: pagePrimary,
  });

  if (useProfile && space === "grey16") return toRgbImage(await applyGrey16Profile(picture));
  return toRgbImage(picture);
}

export async function toRgbImage(picture: Sharp): Promise<RgbImage> {
  const { data, info } = await picture
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  if (info.channels !== 3) throw new PhotoRefusal("unsupported");
  return { data, width: info.width, height: info.height };
}

/**
 * sharp skips the profile of 16-bit grey when reading, but honours it when asked for an output
 * profile. Going to 8 bits first would band the shadows of a linear scan.
 */
async function applyGrey16Profile(picture: Sharp): Promise<Sharp> {
  const converted = await picture
    .toColourspace("grey16")
    .withIccProfile("srgb")
    .png({ compressionLevel: 0 })
    .toBuffer()
    .catch(refuse);
  return sharp(converted, { ...INPUT_OPTIONS, ignoreIcc: true });
}

function refuse(cause: Error): never {
  // The server's trouble, not the file's.
  if (/out of memory/i.test(cause.message)) throw cause;
  const overLimit = cause.message.includes("exceeds pixel limit");
  throw new PhotoRefusal(overLimit ? "too-many-pixels" : "damaged", { cause });
}
