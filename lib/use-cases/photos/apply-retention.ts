import { and, eq, inArray, isNull, lt, not, or, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { mails, photos } from "@/db/schema";
import { ago, DAY, fromNow } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { logError } from "@/lib/runtime/log";
import { retentionWarningMail } from "@/lib/use-cases/mail/account-messages";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import { isBeingPaidFor } from "@/lib/use-cases/orders/delayed-payments";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { removePhoto } from "./delete-photo";

const NOTICE = 7 * DAY;
const PER_RUN = 100;

/** Nothing expires while its work or its payment is under way. A client's time starts when she is sent the photo. */
function isUnpaidAndOlderThan(age: number): SQL | undefined {
  return and(
    isNull(photos.paidOrderId),
    not(isBeingPaidFor()),
    inArray(photos.status, ["completed", "error"]),
    lt(photos.createdAt, ago(age)),
    or(isNull(photos.clientBatchId), lt(photos.sentToClientAt, ago(age))),
  );
}

async function warnOwners(period: number): Promise<void> {
  const needsWarning = and(isUnpaidAndOlderThan(period - NOTICE), isNull(photos.retentionMailId));
  const db = await getDb();
  const owners = await db
    .selectDistinct({ userId: photos.userId })
    .from(photos)
    .where(needsWarning)
    .limit(PER_RUN);

  for (const { userId } of owners) {
    await inCustomerTransaction(userId, async (tx) => {
      const isTheirs = and(needsWarning, eq(photos.userId, userId));
      const expiring = await tx.db.select().from(photos).where(isTheirs);
      if (expiring.length === 0) return;
      const names = expiring.map((photo) => photo.originalFileName);
      const retentionMailId = await mailUser(
        tx,
        userId,
        retentionWarningMail(names, fromNow(NOTICE)),
      );
      await tx.db.update(photos).set({ retentionMailId }).where(isTheirs);
    });
  }
}

/** The notice runs from when the warning was really sent, so a mail outage deletes nothing. */
async function removeWarnedPhotos(period: number): Promise<void> {
  const db = await getDb();
  const expired = await db
    .select({ photo: photos })
    .from(photos)
    .innerJoin(mails, eq(mails.id, photos.retentionMailId))
    .where(and(isUnpaidAndOlderThan(period), lt(mails.sentAt, ago(NOTICE))))
    .limit(PER_RUN);
  for (const { photo } of expired) {
    await removePhoto(photo).catch((error: unknown) =>
      logError("An expired photo was kept", error, { id: photo.id }),
    );
  }
}

export async function applyRetention(): Promise<void> {
  const { unpaidRetentionDays } = getSettings();
  if (!unpaidRetentionDays) return;
  await warnOwners(unpaidRetentionDays * DAY);
  await removeWarnedPhotos(unpaidRetentionDays * DAY);
}
