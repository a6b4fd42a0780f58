import { and, eq, gt, isNotNull, isNull } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  albumPhotos,
  type AlbumRow,
  albums,
  handOffs,
  type PhotoRow,
  photos,
  users,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { inCustomerTransaction, type Transaction } from "@/lib/use-cases/transaction";

const TOKEN_SHAPE = /^[\w-]{43}$/;

export function linkIsOff(): ShopError {
  return new ShopError("not_found", "This link does not work any more.");
}

export async function findSharedAlbum(db: Database, token: string): Promise<AlbumRow> {
  if (!TOKEN_SHAPE.test(token)) throw linkIsOff();
  const [shared] = await db
    .select({ album: albums })
    .from(albums)
    .innerJoin(users, eq(users.id, albums.userId))
    .where(and(eq(albums.token, token), eq(users.isActive, true)));
  if (!shared) throw linkIsOff();
  return shared.album;
}

/** Lends the album under its owner's lock, so that nothing gets in behind a link being turned off. */
export async function withSharedAlbum<Result>(
  token: string,
  work: (tx: Transaction, album: AlbumRow) => Promise<Result>,
): Promise<Result> {
  const { userId } = await findSharedAlbum(await getDb(), token);
  return inCustomerTransaction(userId, async (tx) => work(tx, await findSharedAlbum(tx.db, token)));
}

/** The paid photos in order, or the one named. An artist's work replaces its AI result once it is paid for. */
export async function findPhotosOnShow(
  db: Database,
  album: AlbumRow,
  onlyId?: string,
): Promise<PhotoRow[]> {
  const twin = alias(photos, "twin");
  const rows = await db
    .select({ photo: photos })
    .from(albumPhotos)
    .innerJoin(photos, eq(photos.id, albumPhotos.restorationId))
    .leftJoin(handOffs, eq(handOffs.aiPhotoId, photos.id))
    .leftJoin(twin, eq(twin.id, handOffs.artistJobId))
    .where(
      and(
        eq(albumPhotos.albumId, album.id),
        onlyId ? eq(photos.id, onlyId) : undefined,
        isNotNull(photos.paidOrderId),
        gt(photos.version, 0),
        isNull(twin.paidOrderId),
      ),
    )
    .orderBy(albumPhotos.position);
  return rows.map(({ photo }) => photo);
}

export async function findPhotoOnShow(
  db: Database,
  album: AlbumRow,
  id: string,
): Promise<PhotoRow> {
  const [photo] = await findPhotosOnShow(db, album, id);
  if (!photo) throw new ShopError("not_found", "This photo is no longer in the album.");
  return photo;
}
