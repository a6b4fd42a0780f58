import pLimit from "p-limit";
import { ShopError } from "@/lib/domain/errors";
import { type PhotoFormat, refusalMessage } from "@/lib/domain/uploads";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { detectFormat } from "@/lib/imaging/decode/detect-format";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import type { RgbImage } from "@/lib/imaging/rgb-image";
import { singleton } from "@/lib/runtime/singleton";
import type { UploadedFile } from "./uploads";

/** A decoded photo can take 240 MB, so uploads that arrive together take turns. */
const DECODES_AT_ONCE = 2;

/**
 * Decodes a file from outside and lends its pixels to `work`. `checkFormat` may refuse the file
 * before it is decoded. A file at fault becomes an error that names it.
 */
export function withOpenedPhoto<Result>(
  { fileName, bytes }: UploadedFile,
  checkFormat: (format: PhotoFormat) => void,
  work: (image: RgbImage, format: PhotoFormat) => Promise<Result>,
): Promise<Result> {
  const takeTurn = singleton("decode-queue", () => pLimit(DECODES_AT_ONCE));
  return takeTurn(async () => {
    try {
      const format = await detectFormat(bytes);
      checkFormat(format);
      return await work(await decodePhoto(bytes), format);
    } catch (cause) {
      if (!isPhotoRefusal(cause)) throw cause;
      throw new ShopError("file_refused", refusalMessage(fileName, cause.message), { cause });
    }
  });
}
