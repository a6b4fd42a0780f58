import { and, desc, eq, gt, isNull, lt, not, or, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { handOffs, orders, previewViews, photos, users } from "@/db/schema";
import { ago, DAY } from "@/lib/domain/time";
import { unsubscribeTokenFor } from "./reminder-choice";
import { reminderMail } from "@/lib/use-cases/mail/preview-messages";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import { isBeingPaidFor } from "@/lib/use-cases/orders/delayed-payments";
import { inTransaction } from "@/lib/use-cases/transaction";

const PER_RUN = 100;
const REMINDED_AFTER = DAY;
const TOO_LATE_AFTER = 7 * DAY;

/** Someone who has since bought anything, or sent this photo to an artist, has made her choice. */
function isUndecided(): SQL | undefined {
  const laterOrder = and(eq(orders.userId, users.id), gt(orders.paidAt, previewViews.createdAt));
  return and(
    eq(previewViews.isBought, false),
    eq(photos.status, "completed"),
    not(isBeingPaidFor()),
    sql`not exists (select from ${orders} where ${laterOrder})`,
    sql`not exists (select from ${handOffs} where ${eq(handOffs.aiPhotoId, photos.id)})`,
  );
}

/** One mail covers all the previews that a customer has opened so far. */
export async function sendReminders(): Promise<void> {
  const db = await getDb();
  const hasAgreed = and(eq(users.wantsReminder, true), eq(users.isActive, true));
  const due = await db
    .selectDistinctOn([users.id], { photo: photos, openedAt: previewViews.createdAt })
    .from(previewViews)
    .innerJoin(photos, eq(photos.id, previewViews.restorationId))
    .innerJoin(users, eq(users.id, photos.userId))
    .where(
      and(
        hasAgreed,
        lt(previewViews.createdAt, ago(REMINDED_AFTER)),
        gt(previewViews.createdAt, ago(TOO_LATE_AFTER)),
        or(isNull(users.remindedAt), lt(users.remindedAt, previewViews.createdAt)),
        isUndecided(),
      ),
    )
    .orderBy(users.id, desc(previewViews.createdAt))
    .limit(PER_RUN);

  for (const { photo, openedAt } of due) {
    await inTransaction(async (tx) => {
      const isStillDue = or(isNull(users.remindedAt), lt(users.remindedAt, openedAt));
      const [user] = await tx.db
        .update(users)
        .set({ remindedAt: new Date() })
        .where(and(eq(users.id, photo.userId), hasAgreed, isStillDue))
        .returning();
      if (user) await mailUser(tx, user.id, reminderMail(photo, unsubscribeTokenFor(user.id)));
    });
  }
}
