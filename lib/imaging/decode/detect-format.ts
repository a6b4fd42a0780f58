import { fileTypeFromBuffer } from "file-type";
import { FORMAT_BY_EXTENSION, type PhotoFormat } from "@/lib/domain/photos/uploads";
import { BMP_HEADER_SIZES } from "./bmp-header";
import { asBuffer } from "./bytes";
import { readHeifBrands } from "./heif-boxes";
import { findJpegStart } from "./jpeg-structure";
import { PhotoRefusal } from "./photo-refusal";

const TIFF_SIGNATURES = ["II*\0", "MM\0*", "II+\0", "MM\0+"];
/** Given more, file-type would unpack the entries of an archive, in the shop's own process. */
const SAMPLE_BYTES = 4100;

/** Names a file's format from its content alone, or throws a PhotoRefusal. */
export async function detectFormat(bytes: Uint8Array): Promise<PhotoFormat> {
  if (bytes.length === 0) throw new PhotoRefusal("empty");

  const file = asBuffer(bytes);
  // Only its directory, which may lie anywhere, tells a camera's raw file from a TIFF.
  const sample = formatBySignature(file) === "tiff" ? bytes : bytes.subarray(0, SAMPLE_BYTES);
  // file-type throws on some broken files; their signature still says what they were.
  const type = await fileTypeFromBuffer(sample).catch(() => undefined);
  const format = type ? FORMAT_BY_EXTENSION[type.ext] : formatBySignature(file);

  if (format === undefined || isLookalike(file, format)) throw new PhotoRefusal("unsupported");
  // The general HEIF brand "mif1" may hold either codec.
  if (format === "heic" && readHeifBrands(file).includes("avif")) return "avif";
  return format;
}

function formatBySignature(file: Buffer): PhotoFormat | undefined {
  if (TIFF_SIGNATURES.includes(file.toString("latin1", 0, 4))) return "tiff";
  if (file.toString("latin1", 0, 4) === "\x89PNG") return "png";
  if (findJpegStart(file) !== undefined) return "jpeg";
  return undefined;
}

/** file-type asks only for "BM" or "GIF", which is also how a text may begin. */
function isLookalike(file: Buffer, format: PhotoFormat): boolean {
  if (format === "bmp") return file.length < 18 || !BMP_HEADER_SIZES.has(file.readUInt32LE(14));
  if (format === "gif") return !/^GIF8[79]a/.test(file.toString("latin1", 0, 6));
  return false;
}
