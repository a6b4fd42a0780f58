import sharp, { type Metadata, type Sharp, type SharpOptions } from "sharp";
import type { Size } from "@/lib/domain/size";
import { MAX_PIXELS } from "@/lib/domain/photos/uploads";
import type { Raster } from "../pixels/raster";
import { profileFits } from "./colour-profiles";
import { isShortage } from "./own-faults";
import { PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";
import type { TiffPart } from "./tiff-tags";

/** "error" lets warnings pass, such as a scanner's private TIFF tags, but not missing data. */
export const INPUT_OPTIONS: SharpOptions = { limitInputPixels: MAX_PIXELS, failOn: "error" };

/** libvips clips 32-bit whole numbers instead of scaling them. */
const UNSCALED_DEPTHS = new Set(["uint", "int"]);
const TOO_DEEP =
  "This picture has 32 bits per colour, which we cannot read. Please save it with 8 or 16 bits.";
const UNKNOWN_COMPRESSION =
  "We cannot read this kind of compression. Please save the photo as a JPEG, or as a TIFF with LZW or no compression.";

export async function readHeader(file: Buffer, part: TiffPart = {}): Promise<Metadata> {
  const header = await sharp(file, { ...INPUT_OPTIONS, ...part })
    .metadata()
    .catch(refuse);
  refuseIfTooLarge(header);
  return header;
}

/** Upright RGB in 16 bits, with its numbers as they are. */
export async function readDeep(
  file: Buffer,
  part: TiffPart = {},
): Promise<Size & { samples: Uint16Array }> {
  const { data, info } = await sharp(file, {
    ...INPUT_OPTIONS,
    ...part,
    autoOrient: true,
    ignoreIcc: true,
  })
    .toColourspace("rgb16")
    .removeAlpha()
    .raw({ depth: "ushort" })
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  return {
    samples: new Uint16Array(data.buffer, data.byteOffset, data.length / 2),
    width: info.width,
    height: info.height,
  };
}

/** A page of any file that sharp can decode: upright, in sRGB and flattened on white. */
export async function readWithSharp(
  file: Buffer,
  { ignoreAlpha = false, part = {} }: { ignoreAlpha?: boolean; part?: TiffPart } = {},
): Promise<Raster> {
  const { icc, space, depth, hasAlpha, pagePrimary } = await readHeader(file, part);
  if (UNSCALED_DEPTHS.has(depth)) throw new PhotoRefusal("unsupported", { message: TOO_DEEP });

  const useProfile = icc !== undefined && profileFits(icc, space);
  let picture = sharp(file, {
    ...INPUT_OPTIONS,
    autoOrient: true,
    ignoreIcc: !useProfile,
    page: pagePrimary,
    ...part,
  });
  // libvips packs plain 8-bit CIELAB into four bytes, and sharp reports the fourth as alpha.
  if (space.startsWith("lab")) picture = await convertLab(picture, hasAlpha && depth !== "uchar");
  if (useProfile && space === "grey16") picture = await applyGrey16Profile(picture);
  return toPicture(picture, { ignoreAlpha });
}

export async function toPicture(picture: Sharp, { ignoreAlpha = false } = {}): Promise<Raster> {
  const { data, info } = await picture
    .flatten(ignoreAlpha ? false : { background: "white" })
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

/**
 * sharp would flatten CIELAB as if its numbers were RGB. And libvips keeps its alpha in signed
 * 16 bits, so that solid reads as -1 and the whole picture would turn white.
 */
async function convertLab(picture: Sharp, hasAlpha: boolean): Promise<Sharp> {
  // Converting first also matters because removeAlpha() never returns on packed 8-bit CIELAB.
  if (!hasAlpha) return picture.pipelineColourspace("srgb");

  const { data, info } = await picture
    .clone()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  const lab = await picture.toColourspace("labs").raw({ depth: "short" }).toBuffer().catch(refuse);
  for (let alpha = 3; alpha < data.length; alpha += info.channels) {
    // The high byte of a little-endian sample.
    data[alpha] = lab[2 * alpha + 1];
  }
  return sharp(data, { raw: info });
}

export function refuse(cause: Error): never {
  if (isShortage(cause.message)) throw cause;
  if (/compression support is not configured|decoding is not implemented/i.test(cause.message))
    throw new PhotoRefusal("unsupported", { message: UNKNOWN_COMPRESSION, cause });
  const overLimit = cause.message.includes("exceeds pixel limit");
  throw new PhotoRefusal(overLimit ? "too-many-pixels" : "damaged", { cause });
}
