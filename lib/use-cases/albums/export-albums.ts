import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { albumRelatives, type PhotoRow, type UserRow } from "@/db/schema";
import { fileStem } from "@/lib/domain/photos/file-names";
import { mediaTypeOf } from "@/lib/domain/photos/uploads";
import { type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { backKey } from "@/lib/use-cases/photos/back-files";
import { findAlbumsOf } from "./find-album";
import { getAlbum } from "./get-albums";

/** The albums' part of an account's export. Captions are with their photos. */
export async function exportAlbums(owner: UserRow): Promise<Record<string, object[]>> {
  const db = await getDb();
  const own = [];
  for (const { id } of await findAlbumsOf(db, owner.id)) {
    const { photos, ...album } = await getAlbum(owner, id);
    own.push({ ...album, photoIds: photos.map((photo) => photo.id) });
  }
  const joined = await db
    .select({ albumId: albumRelatives.albumId, joinedAt: albumRelatives.createdAt })
    .from(albumRelatives)
    .where(eq(albumRelatives.userId, owner.id));
  return { albums: own, albumsSharedWithMe: joined };
}

/** The backs as they were uploaded. */
export function backUploadsOf(photos: PhotoRow[]): ServedFile[] {
  return photos.flatMap(({ backId, backFormat, originalFileName }) => {
    if (!backId || !backFormat) return [];
    const fileName = `${fileStem(originalFileName)}_back.${backFormat}`;
    return serveStored(backKey(backId, "upload"), fileName, mediaTypeOf(backFormat));
  });
}
