import { and, eq, ne, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { getStorage } from "@/lib/providers/storage";
import { removeFilesIfDeleted, scheduleRemoval } from "@/lib/use-cases/files/folder-removals";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import { isInBatchOf } from "./batches";
import { withOpenedSource } from "./read-source";

function sharesPageWith(photo: RestorationRow): SQL | undefined {
  const { pageId, isUploadDropped } = photo.preparation ?? {};
  if (!pageId || isUploadDropped) return sql`false`;
  return and(
    isInBatchOf(photo),
    ne(restorations.id, photo.id),
    eq(sql`${restorations.preparation} ->> 'pageId'`, pageId),
  );
}

/** Call it before `dropPageOf`, and outside its transaction. */
export async function storeCutsBeside(photo: RestorationRow): Promise<void> {
  const db = await getDb();
  for (const sibling of await db.select().from(restorations).where(sharesPageWith(photo))) {
    await withOpenedSource(sibling, async (image) =>
      getStorage().put(originalKey(sibling.id, "prepared.png"), await encodePhoto(image, "png")),
    );
    await removeFilesIfDeleted(sibling.id);
  }
}

/**
 * Each photo cut from a page keeps the whole page, which shows the others too. So when one is
 * deleted, the rest give the page up, and their own cut becomes their original.
 */
export async function dropPageOf(db: Database, deleted: RestorationRow): Promise<void> {
  const siblings = await db
    .update(restorations)
    .set({
      preparation: sql`${restorations.preparation} || '{"isUploadDropped": true}'::jsonb`,
      // Their work has not moved on, and the sweep finds stalled jobs by this time.
      updatedAt: sql`${restorations.updatedAt}`,
    })
    .where(sharesPageWith(deleted))
    .returning({ id: restorations.id });
  for (const { id } of siblings) await scheduleRemoval(db, originalKey(id, "upload"));
}
