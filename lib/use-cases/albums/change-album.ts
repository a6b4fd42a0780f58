import { and, eq } from "drizzle-orm";
import { albumRelatives, type AlbumRow, albums, type UserRow } from "@/db/schema";
import { MAX_ALBUMS } from "@/lib/domain/albums/limits";
import { ShopError } from "@/lib/domain/errors";
import type { AlbumChange } from "@/lib/domain/schemas/albums";
import { randomToken } from "@/lib/runtime/secrets";
import {
  closeRelativesCheckouts,
  takeUnsharedPrintsOut,
} from "@/lib/use-cases/photos/relatives-prints";
import { isInAlbum } from "@/lib/use-cases/photos/search-photos";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { findAlbumsOf, withOwnAlbum } from "./find-album";
import { moveTo, positionAfter } from "./positions";

export function createAlbum(owner: UserRow, title: string): Promise<string> {
  return inCustomerTransaction(owner.id, async ({ db }) => {
    const others = await findAlbumsOf(db, owner.id);
    if (others.length >= MAX_ALBUMS)
      throw new ShopError("conflict", `You have ${MAX_ALBUMS} albums. Please delete one first.`);
    refuseIfNameIsTaken(others, title);
    const [{ id }] = await db
      .insert(albums)
      .values({
        userId: owner.id,
        title,
        sharedBy: owner.firstName,
        position: positionAfter(others),
      })
      .returning();
    return id;
  });
}

/** Lists and filters know an album only by its name. This also keeps a retry from making two. */
function refuseIfNameIsTaken(others: AlbumRow[], title: string): void {
  if (others.some((other) => other.title.toLowerCase() === title.toLowerCase()))
    throw new ShopError("conflict", `You already have an album called "${title}"`);
}

export function changeAlbum(
  userId: string,
  id: string,
  { place, ...settings }: AlbumChange,
): Promise<void> {
  return withOwnAlbum(userId, id, async (db, album) => {
    const all = await findAlbumsOf(db, userId);
    if (settings.title)
      refuseIfNameIsTaken(
        all.filter((other) => other.id !== id),
        settings.title,
      );
    if (Object.keys(settings).length > 0)
      await db.update(albums).set(settings).where(eq(albums.id, id));
    if (!place) return;
    const { position, isAffected } = moveTo(albums.position, all, album, place);
    await db
      .update(albums)
      .set({ position })
      .where(and(eq(albums.userId, userId), isAffected));
  });
}

/** Asked again, this keeps the link that the album has. */
export function shareAlbum(userId: string, id: string): Promise<void> {
  return withOwnAlbum(userId, id, async (db, { token }) => {
    if (!token) await db.update(albums).set({ token: randomToken() }).where(eq(albums.id, id));
  });
}

/** Relatives' unpaid prints leave their carts. Those that are paid for are still made. */
export async function revokeAlbumLink(userId: string, id: string): Promise<void> {
  await withOwnAlbum(userId, id, async (db) => {
    await db.update(albums).set({ token: null }).where(eq(albums.id, id));
    await db.delete(albumRelatives).where(eq(albumRelatives.albumId, id));
    await takeUnsharedPrintsOut(db, isInAlbum(id));
  });
  await closeRelativesCheckouts(isInAlbum(id));
}

/** Its photos stay in History. */
export async function deleteAlbum(userId: string, id: string): Promise<void> {
  await revokeAlbumLink(userId, id);
  await withOwnAlbum(userId, id, (db) => db.delete(albums).where(eq(albums.id, id)));
}
