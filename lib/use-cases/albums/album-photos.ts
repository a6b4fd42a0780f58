import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { albumPhotos, albumSuggestions, photos } from "@/db/schema";
import { MAX_ALBUM_PHOTOS } from "@/lib/domain/albums/limits";
import { ShopError } from "@/lib/domain/errors";
import { photoNotFound } from "@/lib/use-cases/photos/find-photo";
import { withTwins } from "@/lib/use-cases/photos/handed-over";
import {
  closeRelativesCheckouts,
  takeUnsharedPrintsOut,
} from "@/lib/use-cases/photos/relatives-prints";
import { findPlaces, withOwnAlbum } from "./find-album";
import { moveTo, positionAfter } from "./positions";

/** Either of a handed-over photo's two ids finds it. */
async function findPlaceOf(
  db: Database,
  albumId: string,
  photoId: string,
): Promise<{ position: number }> {
  const rows = await db.select().from(albumPhotos).where(eq(albumPhotos.albumId, albumId));
  const place = rows.find((row) => row.restorationId === photoId);
  if (!place) throw new ShopError("not_found", "That photo is no longer in this album");
  return place;
}

/** They go to the end, in the order given. One that is there already keeps its place. */
export function addToAlbum(userId: string, id: string, photoIds: string[]): Promise<void> {
  return withOwnAlbum(userId, id, async (db) => {
    const areOwn = and(inArray(photos.id, photoIds), eq(photos.userId, userId));
    if ((await db.$count(photos, areOwn)) < new Set(photoIds).size) throw photoNotFound();

    const places = await findPlaces(db, id);
    const present = new Set(places.map((place) => place.id));
    const added = (await withTwins(db, photoIds)).filter(([shown]) => !present.has(shown));
    if (places.length + added.length > MAX_ALBUM_PHOTOS)
      throw new ShopError(
        "conflict",
        `An album holds at most ${MAX_ALBUM_PHOTOS} photos. Please start another.`,
      );

    const rows = added.flatMap((twins, index) =>
      twins.map((restorationId) => ({
        albumId: id,
        restorationId,
        position: positionAfter(places) + index,
      })),
    );
    if (rows.length > 0) await db.insert(albumPhotos).values(rows);
  });
}

export function moveInAlbum(
  userId: string,
  id: string,
  photoId: string,
  place: number,
): Promise<void> {
  return withOwnAlbum(userId, id, async (db) => {
    const places = await findPlaces(db, id);
    const moved = await findPlaceOf(db, id, photoId);
    const { position, isAffected } = moveTo(albumPhotos.position, places, moved, place);
    await db
      .update(albumPhotos)
      .set({ position })
      .where(and(eq(albumPhotos.albumId, id), isAffected));
  });
}

/** The photo stays in History. What relatives had suggested for it here is dropped. */
export async function removeFromAlbum(userId: string, id: string, photoId: string): Promise<void> {
  const removedIds = await withOwnAlbum(userId, id, async (db) => {
    await findPlaceOf(db, id, photoId);
    const [twins] = await withTwins(db, [photoId]);
    for (const table of [albumPhotos, albumSuggestions])
      await db.delete(table).where(and(eq(table.albumId, id), inArray(table.restorationId, twins)));
    await takeUnsharedPrintsOut(db, inArray(photos.id, twins));
    return twins;
  });
  await closeRelativesCheckouts(inArray(photos.id, removedIds));
}
