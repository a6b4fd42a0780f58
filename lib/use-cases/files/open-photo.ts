import { ShopError } from "@/lib/domain/errors";
import { type PhotoFormat, refusalMessage } from "@/lib/domain/uploads";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { detectFormat } from "@/lib/imaging/decode/detect-format";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { UploadedFile } from "./uploads";

/**
 * Decodes a file from outside and lends its pixels to `work`. `checkFormat` may refuse the file
 * before it is decoded. A file at fault becomes an error that names it.
 */
export async function withOpenedPhoto<Result>(
  { fileName, bytes }: UploadedFile,
  checkFormat: (format: PhotoFormat) => void,
  work: (image: Raster, format: PhotoFormat) => Promise<Result>,
): Promise<Result> {
  try {
    const format = await detectFormat(bytes);
    checkFormat(format);
    return await work(await decodePhoto(bytes), format);
  } catch (cause) {
    if (!isPhotoRefusal(cause)) throw cause;
    throw new ShopError("file_refused", refusalMessage(fileName, cause.message), { cause });
  }
}
