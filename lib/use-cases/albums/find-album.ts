import { and, eq, not } from "drizzle-orm";
import type { Database } from "@/db/database";
import { albumPhotos, type AlbumRow, albums, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { isHandedOver } from "@/lib/use-cases/photos/handed-over";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";

export async function findOwnAlbum(db: Database, userId: string, id: string): Promise<AlbumRow> {
  const [album] = await db
    .select()
    .from(albums)
    .where(and(eq(albums.id, id), eq(albums.userId, userId)));
  if (!album) throw new ShopError("not_found", "Album not found");
  return album;
}

/** Lends the album under its owner's lock. */
export function withOwnAlbum<Result>(
  userId: string,
  id: string,
  work: (db: Database, album: AlbumRow) => Promise<Result>,
): Promise<Result> {
  return inCustomerTransaction(userId, async ({ db }) =>
    work(db, await findOwnAlbum(db, userId, id)),
  );
}

export function findAlbumsOf(db: Database, userId: string): Promise<AlbumRow[]> {
  return db.select().from(albums).where(eq(albums.userId, userId)).orderBy(albums.position);
}

/** In order, and each photo once. */
export function findPlaces(
  db: Database,
  albumId: string,
): Promise<{ id: string; position: number }[]> {
  return db
    .select({ id: photos.id, position: albumPhotos.position })
    .from(albumPhotos)
    .innerJoin(photos, eq(photos.id, albumPhotos.restorationId))
    .where(and(eq(albumPhotos.albumId, albumId), not(isHandedOver)))
    .orderBy(albumPhotos.position);
}
