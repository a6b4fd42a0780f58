import { and, eq, inArray, isNotNull, lt, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { owedFiles, photos } from "@/db/schema";
import { ago, MINUTE } from "@/lib/domain/time";
import { filesLateMail } from "@/lib/use-cases/mail/delivery-messages";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { isAwaitingNews, isPhotoOfOwed } from "@/lib/use-cases/results/records/owed-files";

const PER_RUN = 200;
/** Time for a few more tries, after which most faults have passed. */
const PATIENCE = 15 * MINUTE;

function isUntoldFailure(): SQL | undefined {
  return and(
    isNotNull(owedFiles.failingSince),
    eq(owedFiles.isCustomerTold, false),
    isNotNull(photos.paidOrderId),
  );
}

function tellCustomer(userId: string): Promise<void> {
  return inCustomerTransaction(userId, async (tx) => {
    const late = await tx.db
      .selectDistinct({ id: photos.id, name: photos.originalFileName })
      .from(owedFiles)
      .innerJoin(photos, isPhotoOfOwed)
      .where(and(isUntoldFailure(), eq(photos.userId, userId)));
    if (late.length === 0) return;
    if (!(await isAwaitingNews(tx.db, userId)))
      await mailUser(tx, userId, filesLateMail(late.map(({ name }) => name)));
    const ids = late.map(({ id }) => id);
    await tx.db
      .update(owedFiles)
      .set({ isCustomerTold: true })
      .where(inArray(owedFiles.restorationId, ids));
  });
}

/** One mail to each customer whose paid files keep failing, however many they are. */
export async function mailLateFiles(): Promise<void> {
  const db = await getDb();
  const waiting = await db
    .selectDistinct({ userId: photos.userId })
    .from(owedFiles)
    .innerJoin(photos, isPhotoOfOwed)
    .where(and(isUntoldFailure(), lt(owedFiles.failingSince, ago(PATIENCE))))
    .limit(PER_RUN);
  for (const { userId } of waiting) await tellCustomer(userId);
}
