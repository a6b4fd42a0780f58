import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { awaitedBatches, previewViews, type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { PreviewAnswer } from "@/lib/domain/marketing/funnel";
import type { PreviewView } from "@/lib/domain/replies/funnel";
import { UNFINISHED_STATUSES } from "@/lib/domain/photos/photos";
import { isInBatchOf } from "@/lib/use-cases/photos/batches";
import { findOwnPhoto, photoNotReady } from "@/lib/use-cases/photos/find-photo";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { reachStage } from "./funnel";

async function findOwnPreview(db: Database, userId: string, id: string): Promise<PhotoRow> {
  const photo = await findOwnPhoto(db, userId, id);
  if (photo.version === 0) throw photoNotReady();
  return photo;
}

function viewOf({ id, report, paidOrderId }: PhotoRow): typeof previewViews.$inferInsert {
  return { restorationId: id, verdict: report?.verdict.state, isBought: paidOrderId !== null };
}

/** Its owner has the result on screen. If the whole batch is done, she needs no mail about it. */
export function notePreviewSeen(userId: string, id: string): Promise<PreviewView> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const photo = await findOwnPreview(db, userId, id);
    if (photo.mode === "ai" && !photo.paidOrderId)
      await db.insert(previewViews).values(viewOf(photo)).onConflictDoNothing();
    const [view] = await db.select().from(previewViews).where(eq(previewViews.restorationId, id));

    const isUnderWay = and(eq(photos.mode, "ai"), inArray(photos.status, UNFINISHED_STATUSES));
    const isBatchReady = (await db.$count(photos, and(isInBatchOf(photo), isUnderWay))) === 0;
    if (isBatchReady) await stopAwaiting(db, photo);

    await reachStage(db, userId, "previewed");
    return { answer: view?.answer ?? null, isBatchReady };
  });
}

export async function stopAwaiting(
  db: Database,
  { userId, batchId }: typeof awaitedBatches.$inferSelect,
): Promise<void> {
  await db
    .delete(awaitedBatches)
    .where(and(eq(awaitedBatches.userId, userId), eq(awaitedBatches.batchId, batchId)));
}

/** A later answer takes the place of an earlier one. */
export function answerPreview(userId: string, id: string, answer: PreviewAnswer): Promise<void> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const photo = await findOwnPreview(db, userId, id);
    if (photo.mode !== "ai")
      throw new ShopError("conflict", "To tell an artist what is wrong, please ask for changes.");
    await db
      .insert(previewViews)
      .values({ ...viewOf(photo), answer })
      .onConflictDoUpdate({ target: previewViews.restorationId, set: { answer } });
  });
}
