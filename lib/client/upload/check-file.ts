import {
  EMPTY_FILE_MESSAGE,
  FORMAT_BY_EXTENSION,
  isWebFormat,
  largestUploadBytes,
  maxBytesFor,
  mediaTypeOf,
  type PhotoFormat,
  refusalMessage,
  tooLargeMessage,
  UNSUPPORTED_FILE_MESSAGE,
} from "@/lib/domain/photos/uploads";

/** As far in as the server looks for the start of a JPEG. */
const SNIFFED_BYTES = 131;

/** The server can still read a JPEG with stray bytes in front, or an unusual TIFF. */
function guessOddFormat(bytes: ArrayBuffer): PhotoFormat | undefined {
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, SNIFFED_BYTES)));
  if (/^(II|MM\0)[*+]/.test(start)) return "tiff";
  return start.includes("\xff\xd8\xff") ? "jpeg" : undefined;
}

export type FileCheck =
  { file: File; format: PhotoFormat } | { refusal: string; shrinkable?: File };

/** By content, since names and MIME types are often wrong. */
export async function formatOfFile(bytes: ArrayBuffer): Promise<PhotoFormat | undefined> {
  const { fileTypeFromBuffer } = await import("file-type");
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return type ? FORMAT_BY_EXTENSION[type.ext] : guessOddFormat(bytes);
}

/**
 * A quick look before anything is sent; the server has the last word.
 * An accepted file is a copy, because Android's picker can change the real one afterwards.
 */
export async function checkFile(chosen: File, webFormatMaxBytes: number): Promise<FileCheck> {
  const refuse = (cause: string): { refusal: string } => ({
    refusal: refusalMessage(chosen.name, cause),
  });
  const largest = largestUploadBytes(webFormatMaxBytes);
  if (chosen.size === 0) return refuse(EMPTY_FILE_MESSAGE);
  if (chosen.size > 4 * largest) return refuse(tooLargeMessage(chosen.size, largest));

  const bytes = await chosen.arrayBuffer().catch(() => null);
  if (!bytes) return refuse("This file could not be read. Please choose it again.");
  const format = await formatOfFile(bytes);
  if (!format) return refuse(UNSUPPORTED_FILE_MESSAGE);

  const file = new File([bytes], chosen.name, { type: mediaTypeOf(format) });
  const limit = maxBytesFor(format, webFormatMaxBytes);
  if (file.size <= limit) return { file, format };
  return {
    ...refuse(tooLargeMessage(file.size, limit)),
    shrinkable: isWebFormat(format) ? file : undefined,
  };
}
