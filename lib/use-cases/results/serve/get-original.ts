import type { PhotoRow } from "@/db/schema";
import { fileStem } from "@/lib/domain/photos/file-names";
import type { OriginalQuery } from "@/lib/domain/schemas/photos";
import { mediaTypeOf } from "@/lib/domain/photos/uploads";
import { collectBytes } from "@/lib/runtime/streams";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import { findTryOf } from "@/lib/use-cases/results/records/generated";
import { withLatestPreview } from "@/lib/use-cases/results/make/find-touch-up";
import { findPicturedPhoto } from "@/lib/use-cases/photos/relatives-prints";
import { fileOf, JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import type { Caller } from "@/lib/use-cases/users/logins";
import { watermark } from "@/lib/use-cases/results/make/watermark";
import { framedLike, originalUnder } from "./web-copies";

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

async function smallCopyOf(
  photo: PhotoRow,
  { option, size, watermark: isMarked }: OriginalQuery,
): Promise<ServedFile> {
  const stem = fileStem(photo.originalFileName);
  const webCopy = { ...(await originalUnder(photo, option, size)), fileName: `${stem}.jpg` };
  if (!isMarked) return webCopy;

  return {
    fileName: `${stem}_watermarked.jpg`,
    contentType: JPEG,
    tag: `${webCopy.tag}-watermarked`,
    async open() {
      const clean = await collectBytes((await webCopy.open()).stream);
      const faces =
        option === "rebuilt"
          ? (await findTryOf(photo)).faces.map(({ box }) => box)
          : photo.report?.faces;
      // Not the results' pattern: beside the clean original, that one could be read off and removed.
      return fileOf(await watermark(clean, photo.id, "original", faces));
    },
  };
}

export async function getOriginal(
  caller: Caller,
  id: string,
  query: OriginalQuery,
): Promise<ServedFile> {
  const photo = await findPicturedPhoto(caller, id, query);
  if (query.download && !query.watermark) return uploadedFileOf(photo);
  // A relative has only thumbnails, and Rebuilt's original has no copy that small.
  if (query.option === "rebuilt") await findVisiblePhoto(caller, id);
  const shown = query.framed || query.option === "rebuilt" ? await withLatestPreview(photo) : photo;
  const copy = await smallCopyOf(shown, query);
  return query.framed ? framedLike(shown, query.option, copy) : copy;
}
