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

export function uploadedFileOf(photo: PhotoRow): ServedFile {
  if (photo.preparation?.isUploadDropped) {
    const fileName = `${fileStem(photo.originalFileName)}.png`;
    return serveStored(originalKey(photo.id, "prepared.png"), fileName, "image/png");
  }
  return serveStored(
    originalKey(photo.id, "upload"),
    photo.preparation?.uploadName ?? photo.originalFileName,
    mediaTypeOf(photo.originalFormat),
  );
}

function smallCopyOf(photo: PhotoRow, query: OriginalQuery): ServedFile {
  const { id } = photo;
  const stem = fileStem(photo.originalFileName);
  const key = originalKey(id, `${query.size}.jpg`);
  const webCopy = serveStored(key, `${stem}.jpg`, JPEG);
  if (!query.watermark) return webCopy;

  return {
    fileName: `${stem}_watermarked.jpg`,
    contentType: JPEG,
    tag: `${webCopy.tag}-watermarked`,
    // Not the results' pattern: beside the clean original, that one could be read off and removed.
    open: async () =>
      fileOf(await watermark(await readStored(key), id, "original", photo.report?.faces)),
  };
}

export async function getOriginal(
  caller: Caller,
  id: string,
  query: OriginalQuery,
): Promise<ServedFile> {
  const photo = await findPicturedPhoto(caller, id, query);
  if (query.download && !query.watermark) return uploadedFileOf(photo);
  const copy = smallCopyOf(photo, query);
  return query.framed ? framedLike(await withLatestPreview(photo), copy) : copy;
}
