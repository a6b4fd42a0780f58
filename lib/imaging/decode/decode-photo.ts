import type { ScanDetails } from "@/lib/domain/photos/scan-details";
import { MAX_PIXELS, type PhotoFormat } from "@/lib/domain/photos/uploads";
import { areaOf, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { prepareBmp } from "./bmp-header";
import { asBuffer } from "./bytes";
import { decodeHeif } from "./decode-heif";
import { decodeInWorker } from "./decode-in-worker";
import { decodeJpeg } from "./decode-jpeg";
import { decodePdf } from "./decode-pdf";
import { decodeTiff } from "./decode-tiff";
import { detectFormat } from "./detect-format";
import { checkDecoder } from "./own-faults";
import { type DecodedPage, refuseIfPastLastPage } from "./pages";
import { isPhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";
import { readRawPixels } from "./read-raw-pixels";
import { readTags } from "./read-tags";
import { readWithSharp } from "./read-with-sharp";

const ONE_PAGE_DECODERS = {
  png: decodePng,
  webp: readWithSharp,
  heic: decodeHeif,

  bmp: decodeBmp,
  avif: decodeHeif,
  gif: decodeGif,
};

export interface Reading {
  /** As in `ScanDetails`. */
  isLiftedIfDark?: boolean;
  /** It was read to its end when it arrived, so that need not be proved again. */
  isKnownWhole?: boolean;
  /** For a stored photo whose details lack `isReadByPhoto`. */
  joinsPdfPage?: boolean;
}

async function decodeAs(
  format: PhotoFormat,
  file: Buffer,
  page: number,
  { isLiftedIfDark = false, isKnownWhole = false, joinsPdfPage = false }: Reading,
): Promise<DecodedPage> {
  if (format === "pdf") return decodePdf(file, page, joinsPdfPage);
  if (format === "tiff") return decodeTiff(file, page, isLiftedIfDark);
  refuseIfPastLastPage(page, 1);
  const decoding =
    format === "jpeg" ? decodeJpeg(file, isKnownWhole) : ONE_PAGE_DECODERS[format](file);
  return { picture: await decoding, pageCount: 1 };
}

/** A scanner may step finer one way than the other. The coarser way is stretched, if there is room. */
function withSquarePixels(picture: Raster, pixelAspect: number): Promise<Raster> {
  const stretch = Math.max(pixelAspect, 1 / pixelAspect);
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / areaOf(picture) / stretch));
  const width = Math.floor(picture.width * Math.max(1, pixelAspect) * scale);
  const height = Math.floor(picture.height * Math.max(1, 1 / pixelAspect) * scale);
  return resize(picture, { width, height });
}

export interface Scan extends Omit<DecodedPage, "dpi"> {
  format: PhotoFormat;
  details: ScanDetails;
}

/**
 * The upright 8-bit sRGB reading of one page of a customer's file, flattened on white.
 * Throws a PhotoRefusal when the file is at fault; any other error is the server's.
 * It has no bound on time or memory, so a file from outside goes to `decodeArrival` first.
 */
export async function decodeScan(
  bytes: Uint8Array,
  page = 0,
  reading: Reading = {},
): Promise<Scan> {
  const format = await detectFormat(bytes);
  const file = asBuffer(bytes);
  try {
    // First, since an arrival is allowed little until it has stated its size.
    const { pixelAspect, ...details } = readTags(file);
    const { picture, dpi, ...paging } = await decodeAs(format, file, page, reading);
    return {
      picture: await withSquarePixels(picture, pixelAspect),
      ...paging,
      format,
      details: {
        ...details,
        dpi: dpi ?? details.dpi,
        ...(format === "pdf" && { isReadByPhoto: true }),
      },
    };
  } catch (error) {
    const isDecodersWord = isPhotoRefusal(error) && error.reason === "damaged" && error.cause;
    if (isDecodersWord) await checkDecoder(format);
    throw error;
  }
}

export async function decodePhoto(bytes: Uint8Array): Promise<Raster> {
  return (await decodeScan(bytes)).picture;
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
