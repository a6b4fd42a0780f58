import { index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { photos, uploads } from "./photos";

const miniatures = () => ({ outline: text().notNull(), levels: text().notNull() });

/** What copies of a photo are known by. Apart from its row, which many queries read whole. */
export const photoLikenesses = pgTable("photo_likenesses", {
  restorationId: uuid()
    .primaryKey()
    .references(() => photos.id, { onDelete: "cascade" }),
  ...miniatures(),
});

/** The same for each photo that was seen in an upload, until that becomes photos or lapses. */
export const uploadLikenesses = pgTable(
  "upload_likenesses",
  {
    id: id(),
    uploadId: uuid()
      .notNull()
      .references(() => uploads.id, { onDelete: "cascade" }),
    page: integer().notNull(),
    ...miniatures(),
  },
  (table) => [index("upload_likenesses_upload_idx").on(table.uploadId)],
);
