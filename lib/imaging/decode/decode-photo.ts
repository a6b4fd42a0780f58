import type { PhotoFormat } from "@/lib/domain/uploads";
import type { Raster } from "../pixels/raster";
import { prepareBmp } from "./bmp-header";
import { asBuffer } from "./bytes";
import { decodeHeif } from "./decode-heif";
import { decodeInWorker } from "./decode-in-worker";
import { decodeJpeg } from "./decode-jpeg";
import { detectFormat } from "./detect-format";
import { checkDecoder } from "./own-faults";
import { isPhotoRefusal, PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";
import { readRawPixels } from "./read-raw-pixels";
import { readWithSharp } from "./read-with-sharp";
import { hasNonAlphaExtraChannel, isProfileCutOff } from "./tiff-tags";

const DECODERS: Record<PhotoFormat, (file: Buffer) => Promise<Raster>> = {
  jpeg: decodeJpeg,
  png: decodePng,
  webp: readWithSharp,
  heic: decodeHeif,
  tiff: decodeTiff,
  bmp: decodeBmp,
  avif: decodeHeif,
  gif: decodeGif,
};

/**
 * The upright 8-bit sRGB reading of a customer's file, flattened on white.
 * Throws a PhotoRefusal when the file is at fault; any other error is the server's.
 */
export async function decodePhoto(bytes: Uint8Array): Promise<Raster> {
  const format = await detectFormat(bytes);
  try {
    return await DECODERS[format](asBuffer(bytes));
  } catch (error) {
    const isDecodersWord = isPhotoRefusal(error) && error.reason === "damaged" && error.cause;
    if (isDecodersWord) await checkDecoder(format);
    throw error;
  }
}

function decodeTiff(file: Buffer): Promise<Raster> {
  if (isProfileCutOff(file)) throw new PhotoRefusal("damaged");
  return readWithSharp(file, { ignoreAlpha: hasNonAlphaExtraChannel(file) });
}

async function decodeBmp(file: Buffer): Promise<Raster> {
  const { bytes, profile } = prepareBmp(file);
  return readRawPixels(await decodeInWorker({ format: "bmp", bytes }), { profile });
}

/** The size is checked here because libpng calls a huge picture invalid rather than too large. */
function decodePng(file: Buffer): Promise<Raster> {
  if (file.length >= 24 && file.toString("latin1", 12, 16) === "IHDR") {
    refuseIfTooLarge({ width: file.readUInt32BE(16), height: file.readUInt32BE(20) });
  }
  return readWithSharp(file);
}

/** The size is checked here because the GIF decoder quietly replaces a huge one. */
function decodeGif(file: Buffer): Promise<Raster> {
  if (file.length >= 10) {
    refuseIfTooLarge({ width: file.readUInt16LE(6), height: file.readUInt16LE(8) });
  }
  return readWithSharp(file);
}
