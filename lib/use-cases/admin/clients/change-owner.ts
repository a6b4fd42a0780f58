import { and, eq, inArray, notInArray, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  albumPhotos,
  albumSuggestions,
  awaitedBatches,
  formerBatchMembers,
  type PhotoRow,
  photos,
  previewViews,
} from "@/db/schema";
import { takePhotosOut } from "@/lib/use-cases/orders/take-out-of-carts";
import { markCopiesAmong } from "@/lib/use-cases/photos/copies";

type NewOwner = Pick<PhotoRow, "userId" | "sentToClientAt" | "agreedCents">;

/**
 * Moves unpaid photos to another account, under the locks of both. Captions, backs, touch-ups and
 * files hang on the photo, and follow it. Nothing of the old account's points at it afterwards.
 */
export async function changeOwner(
  db: Database,
  batchId: string,
  moving: PhotoRow[],
  owner: NewOwner,
): Promise<void> {
  const ids = moving.map(({ id }) => id);
  const oldOwnerIds = [...new Set(moving.map(({ userId }) => userId))];
  await takePhotosOut(db, inArray(photos.id, ids), "photo_taken_back");
  // A view of the preview is the old owner's too, and would bring the new one a reminder.
  for (const table of [albumPhotos, albumSuggestions, previewViews])
    await db.delete(table).where(inArray(table.restorationId, ids));
  await db
    .delete(awaitedBatches)
    .where(and(eq(awaitedBatches.batchId, batchId), inArray(awaitedBatches.userId, oldOwnerIds)));
  await db
    .update(formerBatchMembers)
    .set({ userId: owner.userId })
    .where(
      and(eq(formerBatchMembers.batchId, batchId), inArray(formerBatchMembers.userId, oldOwnerIds)),
    );
  await db
    .update(photos)
    .set({ ...owner, requestKey: null, retentionMailId: null, updatedAt: sql`${photos.updatedAt}` })
    .where(inArray(photos.id, ids));
  const leftBehind = await db
    .select()
    .from(photos)
    .where(and(inArray(photos.copyOfId, ids), notInArray(photos.id, ids)));
  await markCopiesAmong(db, [...leftBehind, ...moving.map((photo) => ({ ...photo, ...owner }))]);
}
