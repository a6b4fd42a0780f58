import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { formerBatchMembers, type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { FULL_BATCH_MESSAGE, MAX_BATCH_PHOTOS } from "@/lib/domain/photos/uploads";
import type { Caller } from "@/lib/use-cases/users/logins";
import { photoNotFound } from "./find-photo";

/** The browser chooses batch ids, so a batch is only ever one customer's photos. */
interface Batch {
  batchId: string;
  userId: string;
}

export function isInBatchOf({ batchId, userId }: Batch): SQL | undefined {
  return and(eq(photos.batchId, batchId), eq(photos.userId, userId));
}

export async function refuseIfBatchIsFull(
  db: Database,
  batch: Batch,
  adding: number,
  isForClient: boolean,
): Promise<void> {
  if ((await db.$count(photos, isInBatchOf(batch))) + adding <= MAX_BATCH_PHOTOS) return;
  const remedy = isForClient
    ? "send these to the client first, and then add the rest"
    : "send this one in a new batch";
  throw new ShopError("conflict", `${FULL_BATCH_MESSAGE} Please ${remedy}.`);
}

/** By the id of any photo that is in the batch, or was. The caller's own, or anyone's for an admin. */
export async function findVisibleBatch(caller: Caller, photoId: string): Promise<Batch> {
  const db = await getDb();
  const [batch] = await db
    .select({ batchId: photos.batchId, userId: photos.userId })
    .from(photos)
    .where(eq(photos.id, photoId))
    .unionAll(
      db
        .select({ batchId: formerBatchMembers.batchId, userId: formerBatchMembers.userId })
        .from(formerBatchMembers)
        .where(eq(formerBatchMembers.restorationId, photoId)),
    );
  if (!batch || (caller.role !== "admin" && batch.userId !== caller.id)) throw photoNotFound();
  return batch;
}

/** For a photo whose row has just been deleted. The last one to go leaves no trace of the batch. */
export async function leaveBatch(db: Database, photo: PhotoRow): Promise<void> {
  const { id: restorationId, userId, batchId } = photo;
  if ((await db.$count(photos, isInBatchOf(photo))) > 0) {
    await db.insert(formerBatchMembers).values({ restorationId, userId, batchId });
    return;
  }
  await db
    .delete(formerBatchMembers)
    .where(and(eq(formerBatchMembers.userId, userId), eq(formerBatchMembers.batchId, batchId)));
}
