import { and, eq, inArray, isNull, lt, not, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { mails, restorations } from "@/db/schema";
import { ago, DAY, fromNow } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { logError } from "@/lib/runtime/log";
import { retentionWarningMail } from "../mail/account-messages";
import { mailUser } from "../mail/queue-mail";
import { isBeingPaidFor } from "../orders/delayed-payments";
import { inCustomerTransaction } from "../transaction";
import { removeRestoration } from "./delete-restoration";

const NOTICE = 7 * DAY;
const PER_RUN = 100;

/** Nothing expires while its work or its payment is under way. */
function isUnpaidAndOlderThan(age: number): SQL | undefined {
  return and(
    isNull(restorations.paidOrderId),
    not(isBeingPaidFor()),
    inArray(restorations.status, ["completed", "error"]),
    lt(restorations.createdAt, ago(age)),
  );
}

async function warnOwners(period: number): Promise<void> {
  const needsWarning = and(
    isUnpaidAndOlderThan(period - NOTICE),
    isNull(restorations.retentionMailId),
  );
  const db = await getDb();
  const owners = await db
    .selectDistinct({ userId: restorations.userId })
    .from(restorations)
    .where(needsWarning)
    .limit(PER_RUN);

  for (const { userId } of owners) {
    await inCustomerTransaction(userId, async (tx) => {
      const isTheirs = and(needsWarning, eq(restorations.userId, userId));
      const photos = await tx.db.select().from(restorations).where(isTheirs);
      if (photos.length === 0) return;
      const names = photos.map((photo) => photo.originalFileName);
      const retentionMailId = await mailUser(
        tx,
        userId,
        retentionWarningMail(names, fromNow(NOTICE)),
      );
      await tx.db.update(restorations).set({ retentionMailId }).where(isTheirs);
    });
  }
}

/** The notice runs from when the warning was really sent, so a mail outage deletes nothing. */
async function removeWarnedPhotos(period: number): Promise<void> {
  const db = await getDb();
  const expired = await db
    .select({ photo: restorations })
    .from(restorations)
    .innerJoin(mails, eq(mails.id, restorations.retentionMailId))
    .where(and(isUnpaidAndOlderThan(period), lt(mails.sentAt, ago(NOTICE))))
    .limit(PER_RUN);
  for (const { photo } of expired) {
    await removeRestoration(photo).catch((error: unknown) =>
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
