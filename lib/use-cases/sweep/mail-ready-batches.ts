import { and, eq, gt, inArray, or, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { awaitedBatches, photos, users } from "@/db/schema";
import { isUnfinished, UNFINISHED_STATUSES } from "@/lib/domain/photos/photos";
import { ago, MINUTE } from "@/lib/domain/time";
import { stopAwaiting } from "@/lib/use-cases/marketing/preview-views";
import { batchReadyMail } from "@/lib/use-cases/mail/preview-messages";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import { isInBatchOf } from "@/lib/use-cases/photos/batches";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { isAccount } from "@/lib/use-cases/users/find-user";

const PER_RUN = 200;
/** Time for a page that is still open to show the result, and for a slow upload's next photo. */
const GRACE = 2 * MINUTE;

function isAiPhotoOfBatch(): SQL | undefined {
  return and(
    eq(photos.userId, awaitedBatches.userId),
    eq(photos.batchId, awaitedBatches.batchId),
    eq(photos.mode, "ai"),
  );
}

/** One mail for each batch that was finished after its owner had left. A guest has no address. */
export async function mailReadyBatches(): Promise<void> {
  const db = await getDb();
  const isBusy = or(inArray(photos.status, UNFINISHED_STATUSES), gt(photos.updatedAt, ago(GRACE)));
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
        sql`not exists (select from ${photos} where ${and(isAiPhotoOfBatch(), isBusy)})`,
      ),
    )
    .limit(PER_RUN);

  for (const batch of ready) {
    await inCustomerTransaction(batch.userId, async (tx) => {
      const members = await tx.db
        .select()
        .from(photos)
        .where(and(isInBatchOf(batch), eq(photos.mode, "ai")))
        .orderBy(photos.createdAt);
      if (members.some(({ status }) => isUnfinished(status))) return;

      await stopAwaiting(tx.db, batch);
      const isNews = members.length > 0 && members.every(({ paidOrderId }) => paidOrderId === null);
      if (!isNews || !batch.isActive) return;
      await mailUser(tx, batch.userId, batchReadyMail(members), {
        onceKey: `batch-ready:${batch.userId}:${batch.batchId}`,
      });
    });
  }
}
