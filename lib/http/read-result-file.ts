import { isShopError, ShopError } from "@/lib/domain/errors";
import { type FileSource, fileSourceSchema } from "@/lib/domain/schemas/photos";
import { HUMAN_RESULT } from "@/lib/domain/uploads";
import { readFormOrJson } from "./read-request";

/** An artist's file, where a body that is too large gets the same words as in the upload dialog. */
export function readResultFile(request: Request): Promise<FileSource> {
  return readFormOrJson(request, fileSourceSchema, HUMAN_RESULT.maxBytes).catch(
    (error: unknown) => {
      const isTooLarge = isShopError(error) && error.code === "too_large";
      throw isTooLarge ? new ShopError("too_large", HUMAN_RESULT.tooLarge) : error;
    },
  );
}
