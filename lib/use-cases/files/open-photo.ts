import { ShopError } from "@/lib/domain/errors";
import { type PhotoFormat, refusalMessage } from "@/lib/domain/photos/uploads";
import type { FileSource } from "@/lib/domain/schemas/photos";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { detectFormat } from "@/lib/imaging/decode/detect-format";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { checkSize, type UploadedFile, withFileSource } from "./uploads";

/** Gives a refusal of this file its name. */
async function namingRefusal<Result>(
  fileName: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (!isPhotoRefusal(cause)) throw cause;
    throw new ShopError("file_refused", refusalMessage(fileName, cause.message), { cause });
  }
}

/** Decodes a page of a file from outside, and lends it. `checkFormat` may refuse the file first. */
export function withOpenedPhoto<Result>(
  { fileName, bytes }: UploadedFile,
  checkFormat: (format: PhotoFormat) => void,
  work: (scan: Scan) => Promise<Result>,
  page?: number,
): Promise<Result> {
  return namingRefusal(fileName, async () => {
    checkFormat(await detectFormat(bytes));
    return work(await decodeArrival(bytes, page));
  });
}

/** As `withOpenedPhoto`, for a file that a request brought or named, within the limits on uploads. */
export function withUploadedPhoto<Result>(
  userId: string,
  source: FileSource,
  work: (scan: Scan, file: UploadedFile) => Promise<Result>,
  page?: number,
): Promise<Result> {
  return withFileSource(userId, source, (file) =>
    withOpenedPhoto(
      file,
      (format) => checkSize(file, format),
      (scan) => work(scan, file),
      page,
    ),
  );
}
