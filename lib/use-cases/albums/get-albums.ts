import { and, count, eq, inArray, not, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { albumPhotos, albums, albumSuggestions, photos, type UserRow } from "@/db/schema";
import { sharedAlbumPath } from "@/lib/domain/albums/sharing";
import { idsOf } from "@/lib/domain/lists";
import type { Album, AlbumSummary } from "@/lib/domain/replies/albums";
import { getSettings } from "@/lib/env";
import { presentHistoryPhotos } from "@/lib/use-cases/photos/get-photos";
import { isHandedOver, withTwins } from "@/lib/use-cases/photos/handed-over";
import { findAlbumsOf, findOwnAlbum, findPlaces } from "./find-album";

export async function getAlbum(owner: UserRow, id: string): Promise<Album> {
  const db = await getDb();
  const album = await findOwnAlbum(db, owner.id, id);
  const places = await findPlaces(db, id);
  const suggestions = await db
    .select()
    .from(albumSuggestions)
    .where(eq(albumSuggestions.albumId, id))
    .orderBy(albumSuggestions.createdAt);
  const { title, token, sharedBy, showsCover, allowsDownloads, allowsSuggestions } = album;
  return {
    id,
    title,
    url: token && getSettings().appUrl + sharedAlbumPath(token),
    sharedBy,
    showsCover,
    allowsDownloads,
    allowsSuggestions,
    photos: await presentHistoryPhotos(db, owner, idsOf(places)),
    suggestions: suggestions.map(({ id, restorationId, kind, text, author, createdAt }) => ({
      id,
      photoId: restorationId,
      kind,
      text,
      author,
      createdAt: createdAt.toISOString(),
    })),
  };
}

/** With a photo's id, each album says whether it holds that photo. */
export async function listAlbums(owner: UserRow, photoId?: string): Promise<AlbumSummary[]> {
  const db = await getDb();
  const isOwn = eq(albums.userId, owner.id);
  const photoIds = photoId ? (await withTwins(db, [photoId])).flat() : [];
  const contents = await db
    .select({
      id: albums.id,
      photoCount: count(),
      coverId: sql<string>`(array_agg(${photos.id} order by ${albumPhotos.position}))[1]`,
      hasPhoto: sql<boolean>`bool_or(${inArray(photos.id, photoIds)})`,
    })
    .from(albums)
    .innerJoin(albumPhotos, eq(albumPhotos.albumId, albums.id))
    .innerJoin(photos, eq(photos.id, albumPhotos.restorationId))
    .where(and(isOwn, not(isHandedOver)))
    .groupBy(albums.id);
  const waiting = await db
    .select({ id: albums.id, count: count() })
    .from(albums)
    .innerJoin(albumSuggestions, eq(albumSuggestions.albumId, albums.id))
    .where(isOwn)
    .groupBy(albums.id);
  const covers = await presentHistoryPhotos(
    db,
    owner,
    contents.map(({ coverId }) => coverId),
  );

  return (await findAlbumsOf(db, owner.id)).map(({ id, title, token }) => {
    const content = contents.find((album) => album.id === id);
    return {
      id,
      title,
      isShared: token !== null,
      photoCount: content?.photoCount ?? 0,
      suggestionCount: waiting.find((album) => album.id === id)?.count ?? 0,
      cover: covers.find((photo) => photo.id === content?.coverId) ?? null,
      hasPhoto: content?.hasPhoto ?? false,
    };
  });
}
