import { and, eq, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import { scheduleRemoval } from "../files/folder-removals";
import { originalKey } from "../files/storage-keys";
import { isInBatchOf } from "./batches";

/**
 * Each photo cut from a page keeps the whole page, which shows the others too. So when one is
 * deleted, the rest give the page up, and their own cut becomes their original.
 */
export async function dropPageOf(db: Database, deleted: RestorationRow): Promise<void> {
  const { pageId, isUploadDropped } = deleted.preparation ?? {};
  if (!pageId || isUploadDropped) return;
  const siblings = await db
    .update(restorations)
    .set({
      preparation: sql`${restorations.preparation} || '{"isUploadDropped": true}'::jsonb`,
      // Their work has not moved on, and the sweep finds stalled jobs by this time.
      updatedAt: sql`${restorations.updatedAt}`,
    })
    .where(and(isInBatchOf(deleted), eq(sql`${restorations.preparation} ->> 'pageId'`, pageId)))
    .returning({ id: restorations.id });
  for (const { id } of siblings) await scheduleRemoval(db, originalKey(id, "upload"));
}
