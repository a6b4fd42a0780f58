import { getDb } from "@/db/client";
import { albumRelatives, type PhotoRow } from "@/db/schema";
import { captionOf } from "@/lib/domain/albums/caption";
import { SHARED_PHOTO_NAME } from "@/lib/domain/albums/sharing";
import { ShopError } from "@/lib/domain/errors";
import { sharpestLike, sizeOfOption } from "@/lib/domain/prints/best-option";
import type { SharedAlbum, SharedAlbumPhoto } from "@/lib/domain/replies/albums";
import { chosenOptionOf } from "@/lib/domain/results/options";
import { headsOnResult } from "@/lib/domain/results/result-heads";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { backFileOf } from "@/lib/use-cases/photos/back-files";
import { markedIfRebuilt, resultFileOf } from "@/lib/use-cases/results/serve/result-files";
import { framedLike, webCopyOf } from "@/lib/use-cases/results/serve/web-copies";
import { findPhotoOnShow, findPhotosOnShow, findSharedAlbum, withSharedAlbum } from "./find-shared";

/** Relatives see and download the one option that the owner has chosen, and print it at its sharpest. */
function presentSharedPhoto(photo: PhotoRow): SharedAlbumPhoto {
  const { id, mode, version, backId } = photo;
  const { width, height } = sizeOfOption(photo, "option1");
  const option = chosenOptionOf(photo);
  const resultSizes = Object.fromEntries(
    [option, sharpestLike(photo, option)].map((shown) => [
      shown,
      // How the owner has cropped it is not for them.
      { ...photo.resultSizes[shown], framing: undefined },
    ]),
  );
  return {
    id,
    width,
    height,
    mode,
    version,
    backId,
    option,
    resultSizes,
    heads: headsOnResult(photo),
    isPaid: true,
    caption: captionOf(photo),
  };
}

export async function getSharedAlbum(token: string): Promise<SharedAlbum> {
  const db = await getDb();
  const album = await findSharedAlbum(db, token);
  const { title, sharedBy, showsCover, allowsDownloads, allowsSuggestions } = album;
  const photos = (await findPhotosOnShow(db, album)).map(presentSharedPhoto);
  return { title, sharedBy, showsCover, allowsDownloads, allowsSuggestions, photos };
}

/** Only ever the web copies, which carry no metadata. */
async function pictureOf(photo: PhotoRow, picture: string): Promise<ServedFile> {
  if (picture === "back") return backFileOf(photo);
  const option = chosenOptionOf(photo);
  if (picture === "before") return framedLike(photo, option);
  if (picture === "after") return { ...(await webCopyOf(photo, option)), fileName: "after.jpg" };
  if (picture === "thumb")
    return markedIfRebuilt(
      option,
      serveStored(resultKey(photo, option, "thumb.jpg"), "thumb.jpg", JPEG),
    );
  throw new ShopError("not_found", "The picture must be one of: before, after, thumb, back");
}

export async function getAlbumPicture(
  token: string,
  id: string,
  picture: string,
): Promise<ServedFile> {
  const db = await getDb();
  return pictureOf(await findPhotoOnShow(db, await findSharedAlbum(db, token), id), picture);
}

/** For link previews, which messaging services fetch and keep. */
export async function getAlbumCover(token: string): Promise<ServedFile> {
  const db = await getDb();
  const album = await findSharedAlbum(db, token);
  const [cover] = album.showsCover ? await findPhotosOnShow(db, album) : [];
  if (!cover) throw new ShopError("not_found", "This album shows no cover.");
  return pictureOf(cover, "thumb");
}

export async function getAlbumDownload(
  token: string,
  id: string,
  format: "jpg" | "png",
): Promise<ServedFile> {
  const db = await getDb();
  const album = await findSharedAlbum(db, token);
  const photo = await findPhotoOnShow(db, album, id);
  if (!album.allowsDownloads)
    throw new ShopError("forbidden", "Downloads are turned off for this album.");
  const unnamed = { ...photo, originalFileName: SHARED_PHOTO_NAME };
  return resultFileOf(unnamed, chosenOptionOf(photo), { size: "full", format, watermark: false });
}

/** Lets an account order prints of the album's photos for as long as this link works. */
export function joinAlbum(userId: string, token: string): Promise<void> {
  return withSharedAlbum(token, async ({ db }, album) => {
    await db.insert(albumRelatives).values({ albumId: album.id, userId }).onConflictDoNothing();
  });
}
