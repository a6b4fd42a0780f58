import { and, eq, ne, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type PhotoRow, photos } from "@/db/schema";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { getStorage } from "@/lib/providers/storage";
import { removeFilesIfDeleted, scheduleRemoval } from "@/lib/use-cases/files/folder-removals";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import { isInBatchOf } from "./batches";
import { withOpenedSource } from "./read-source";

function sharesSheetWith(photo: PhotoRow): SQL | undefined {
  const { pageId, isUploadDropped } = photo.preparation ?? {};
  if (!pageId || isUploadDropped) return sql`false`;
  return and(
    isInBatchOf(photo),
    ne(photos.id, photo.id),
    eq(sql`${photos.preparation} ->> 'pageId'`, pageId),
  );
}

/** Call it before `dropSheetOf`, and outside its transaction. */
export async function storeCutsBeside(photo: PhotoRow): Promise<void> {
  const db = await getDb();
  for (const sibling of await db.select().from(photos).where(sharesSheetWith(photo))) {
    await withOpenedSource(sibling, async (image) =>
      getStorage().put(originalKey(sibling.id, "prepared.png"), await encodePhoto(image, "png")),
    );
    await removeFilesIfDeleted(sibling.id);
  }
}

/**
 * Each photo cut from a sheet keeps the whole sheet, which shows the others too. So when one is
 * deleted, the rest give the sheet up, and their own cut becomes their original.
 */
export async function dropSheetOf(db: Database, deleted: PhotoRow): Promise<void> {
  const siblings = await db
    .update(photos)
    .set({
      preparation: sql`${photos.preparation} || '{"isUploadDropped": true}'::jsonb`,
      // Their work has not moved on, and the sweep finds stalled jobs by this time.
      updatedAt: sql`${photos.updatedAt}`,
    })
    .where(sharesSheetWith(deleted))
    .returning({ id: photos.id });
  for (const { id } of siblings) await scheduleRemoval(db, originalKey(id, "upload"));
}
