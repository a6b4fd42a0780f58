import { and, eq, isNotNull, sql } from "drizzle-orm";
import { albumPhotos, albums, photos, shareLinks } from "@/db/schema";

const isSharedAlbumOfPhoto = and(
  eq(albumPhotos.restorationId, photos.id),
  eq(albums.id, albumPhotos.albumId),
  isNotNull(albums.token),
  // An album's link shows no unpaid photo.
  isNotNull(photos.paidOrderId),
);

/** Columns for a query of photos: where others can see each one. */
export const SHARING_OF_PHOTO = {
  albums: sql<
    string[]
  >`to_jsonb(array(select ${albums.title} from ${albumPhotos}, ${albums} where ${isSharedAlbumOfPhoto} order by ${albums.position}))`,
  hasLink: sql<boolean>`exists (select from ${shareLinks} where ${eq(shareLinks.restorationId, photos.id)})`,
};
