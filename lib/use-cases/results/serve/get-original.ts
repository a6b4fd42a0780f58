import type { PhotoRow } from "@/db/schema";
import { fileStem } from "@/lib/domain/photos/file-names";
import type { OriginalQuery } from "@/lib/domain/schemas/photos";
import { mediaTypeOf } from "@/lib/domain/photos/uploads";
import { readStored } from "@/lib/providers/storage";
import { withLatestPreview } from "@/lib/use-cases/results/make/find-touch-up";
import { findPicturedPhoto } from "@/lib/use-cases/photos/relatives-prints";
import { fileOf, JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import type { Caller } from "@/lib/use-cases/users/logins";
import { watermark } from "@/lib/use-cases/results/make/watermark";
import { framedLike } from "./web-copies";

export function uploadedFileOf(row: PhotoRow): ServedFile {
  if (row.preparation?.isUploadDropped) {
    const fileName = `${fileStem(row.originalFileName)}.png`;
    return serveStored(originalKey(row.id, "prepared.png"), fileName, "image/png");
  }
  return serveStored(
    originalKey(row.id, "upload"),
    row.preparation?.uploadName ?? row.originalFileName,
    mediaTypeOf(row.originalFormat),
  );
}

function smallCopyOf(row: PhotoRow, query: OriginalQuery): ServedFile {
  const { id } = row;
  const stem = fileStem(row.originalFileName);
  const key = originalKey(id, `${query.size}.jpg`);
  const webCopy = serveStored(key, `${stem}.jpg`, JPEG);
  if (!query.watermark) return webCopy;

  return {
    fileName: `${stem}_watermarked.jpg`,
    contentType: JPEG,
    tag: `${webCopy.tag}-watermarked`,
    // Not the results' pattern: beside the clean original, that one could be read off and removed.
    open: async () =>
      fileOf(await watermark(await readStored(key), id, "original", row.report?.faces)),
  };
}

export async function getOriginal(
  caller: Caller,
  id: string,
  query: OriginalQuery,
): Promise<ServedFile> {
  const row = await findPicturedPhoto(caller, id, query);
  if (query.download && !query.watermark) return uploadedFileOf(row);
  const copy = smallCopyOf(row, query);
  return query.framed ? framedLike(await withLatestPreview(row), copy) : copy;
}
