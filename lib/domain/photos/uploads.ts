export const PHOTO_FORMATS = [
  "jpeg",
  "png",
  "webp",
  "heic",
  "tiff",
  "bmp",
  "avif",
  "gif",
  "pdf",
] as const;
export type PhotoFormat = (typeof PHOTO_FORMATS)[number];

/** By the extension that the `file-type` package works out from a file's content. */
export const FORMAT_BY_EXTENSION: Partial<Record<string, PhotoFormat>> = {
  jpg: "jpeg",
  png: "png",
  apng: "png",
  webp: "webp",
  heic: "heic",
  tif: "tiff",
  bmp: "bmp",
  avif: "avif",
  gif: "gif",
  pdf: "pdf",
};

export const ACCEPTED_FORMATS_TEXT = "JPEG, PNG, WebP, HEIC, TIFF, BMP, AVIF, GIF or PDF";
export const UNSUPPORTED_FILE_MESSAGE = `This is not a kind of photo we can open. Please choose a ${ACCEPTED_FORMATS_TEXT} file.`;
export const EMPTY_FILE_MESSAGE = `This file is empty. Please save the photo again, as a ${ACCEPTED_FORMATS_TEXT} file.`;

const MEGABYTE = 1024 * 1024;

export const MAX_PIXELS = 80_000_000;
export const MAX_BATCH_PHOTOS = 200;
export const FULL_BATCH_MESSAGE = `A batch holds ${MAX_BATCH_PHOTOS} photos.`;
/** Of one PDF or TIFF. */
export const MAX_PAGES = 50;
export const MAX_NOTE_LENGTH = 500;
export const DEFAULT_WEB_FORMAT_MAX_BYTES = 10 * MEGABYTE;
/** Scanners and phones save these formats, and a 600 dpi TIFF is already 26 MB. */
const SCAN_FORMAT_MAX_BYTES = 50 * MEGABYTE;

export function mediaTypeOf(format: PhotoFormat): string {
  return format === "pdf" ? "application/pdf" : `image/${format}`;
}

export function isWebFormat(format: PhotoFormat): boolean {
  return format === "jpeg" || format === "png" || format === "webp";
}

/** The most that any upload may weigh, for use before its format is known. */
export function largestUploadBytes(webFormatMaxBytes: number): number {
  return Math.max(webFormatMaxBytes, SCAN_FORMAT_MAX_BYTES);
}

export function maxBytesFor(format: PhotoFormat, webFormatMaxBytes: number): number {
  return isWebFormat(format) ? webFormatMaxBytes : largestUploadBytes(webFormatMaxBytes);
}

const SIZE_UNITS = ["Bytes", "KB", "MB", "GB"];

export function formatFileSize(bytes: number): string {
  if (bytes === 0) return "0 Bytes";
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), SIZE_UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(2))} ${SIZE_UNITS[power]}`;
}

export function tooLargeMessage(bytes: number, limit: number): string {
  return `This file is ${formatFileSize(bytes)}, over the limit of ${formatFileSize(limit)}.`;
}

/** Every refusal names the file first, since it may be one of many. */
export function refusalMessage(fileName: string, cause: string): string {
  return `"${fileName}": ${cause}`;
}

/** The rules for an artist's finished file, checked by the form and again by the server. */
export const HUMAN_RESULT = {
  formats: ["jpeg", "png", "tiff", "bmp"] as PhotoFormat[],
  maxBytes: 50 * MEGABYTE,
  wrongType: "Please select a valid image file (JPEG, PNG, TIFF, or BMP)",
  tooLarge: "File size must be less than 50MB",
};

export function describePagesLeftOut(count: number): string {
  return `This file has ${count + 1} pages, and only the first was used.`;
}
