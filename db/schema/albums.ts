import { boolean, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { SUGGESTION_KINDS } from "@/lib/domain/albums/sharing";
import { createdAt, id } from "./columns";
import { photos } from "./photos";
import { users } from "./users";

const user = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });
const album = () =>
  uuid()
    .notNull()
    .references(() => albums.id, { onDelete: "cascade" });
const photo = () =>
  uuid()
    .notNull()
    .references(() => photos.id, { onDelete: "cascade" });

export const albums = pgTable(
  "albums",
  {
    id: id(),
    userId: user(),
    title: text().notNull(),
    position: integer().notNull(),
    /** The secret in its link; null while it is not shared. */
    token: text().unique("albums_token_unique"),
    /** The name that relatives see, which may be empty. */
    sharedBy: text().notNull(),
    showsCover: boolean().notNull().default(false),
    allowsDownloads: boolean().notNull().default(false),
    allowsSuggestions: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index("albums_user_idx").on(table.userId)],
);
export type AlbumRow = typeof albums.$inferSelect;

/** A photo and its artist's job both have a row, at one position, so either can be deleted. */
export const albumPhotos = pgTable(
  "album_photos",
  { albumId: album(), restorationId: photo(), position: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.albumId, table.restorationId] }),
    index("album_photos_restoration_idx").on(table.restorationId),
  ],
);

/** Accounts that have shown the album's present link, and so may order its photos as prints. */
export const albumRelatives = pgTable(
  "album_relatives",
  { albumId: album(), userId: user(), createdAt: createdAt() },
  (table) => [
    primaryKey({ columns: [table.albumId, table.userId] }),
    index("album_relatives_user_idx").on(table.userId),
  ],
);

/** Kept only until the owner accepts or dismisses it. */
export const albumSuggestions = pgTable(
  "album_suggestions",
  {
    id: id(),
    albumId: album(),
    restorationId: photo(),
    kind: text({ enum: SUGGESTION_KINDS }).notNull(),
    text: text().notNull(),
    author: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index("album_suggestions_album_idx").on(table.albumId),
    index("album_suggestions_restoration_idx").on(table.restorationId),
  ],
);
export type SuggestionRow = typeof albumSuggestions.$inferSelect;
