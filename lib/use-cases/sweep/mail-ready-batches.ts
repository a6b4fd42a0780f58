import { and, eq, gt, inArray, or, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { awaitedBatches, restorations, users } from "@/db/schema";
import { isUnfinished, UNFINISHED_STATUSES } from "@/lib/domain/restorations";
import { ago, MINUTE } from "@/lib/domain/time";
import { stopAwaiting } from "@/lib/use-cases/account/preview-views";
import { batchReadyMail } from "@/lib/use-cases/mail/preview-messages";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import { isInBatchOf } from "@/lib/use-cases/restorations/batches";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { isAccount } from "@/lib/use-cases/users/find-user";

const PER_RUN = 200;
/** Time for a page that is still open to show the result, and for a slow upload's next photo. */
const GRACE = 2 * MINUTE;

function isAiPhotoOfBatch(): SQL | undefined {
  return and(
    eq(restorations.userId, awaitedBatches.userId),
    eq(restorations.batchId, awaitedBatches.batchId),
    eq(restorations.mode, "ai"),
  );
}

/** One mail for each batch that was finished after its owner had left. A guest has no address. */
export async function mailReadyBatches(): Promise<void> {
  const db = await getDb();
  const isBusy = or(
    inArray(restorations.status, UNFINISHED_STATUSES),
    gt(restorations.updatedAt, ago(GRACE)),
  );
  const ready = await db
    .select({
      userId: awaitedBatches.userId,
      batchId: awaitedBatches.batchId,
      isActive: users.isActive,
    })
    .from(awaitedBatches)
    .innerJoin(users, eq(users.id, awaitedBatches.userId))
    .where(
      and(
        isAccount(),
        sql`not exists (select from ${restorations} where ${and(isAiPhotoOfBatch(), isBusy)})`,
      ),
    )
    .limit(PER_RUN);

  for (const batch of ready) {
    await inCustomerTransaction(batch.userId, async (tx) => {
      const photos = await tx.db
        .select()
        .from(restorations)
        .where(and(isInBatchOf(batch), eq(restorations.mode, "ai")))
        .orderBy(restorations.createdAt);
      if (photos.some(({ status }) => isUnfinished(status))) return;

      await stopAwaiting(tx.db, batch);
      const isNews = photos.length > 0 && photos.every(({ paidOrderId }) => paidOrderId === null);
      if (!isNews || !batch.isActive) return;
      await mailUser(tx, batch.userId, batchReadyMail(photos), {
        onceKey: `batch-ready:${batch.userId}:${batch.batchId}`,
      });
    });
  }
}
