import { and, eq, inArray, isNull, lt, or, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { mails, printOrders, refunds, restorations } from "@/db/schema";
import { ago, MINUTE } from "@/lib/domain/time";
import type { JobRequest } from "@/lib/providers/jobs";
import { findStalledDrafts } from "../artist/make-draft";
import { restoreJob } from "../restorations/run-restoration";

const PER_KIND = 500;
const STALLED_AFTER = 5 * MINUTE;
const LAB_POLL_INTERVAL = 30 * MINUTE;
/** A job makes four attempts, and the pause between jobs grows, so this is about three days. */
const MAX_MAIL_ATTEMPTS = 100;

/**
 * Work that the database says is unfinished and that nothing has touched lately. After a restart
 * of the in-process runner nothing is under way, so everything unfinished counts.
 */
export async function findStalledJobs({
  isRestart,
}: {
  isRestart: boolean;
}): Promise<JobRequest[]> {
  const db = await getDb();
  const quietSince = (pause: number): Date => ago(isRestart ? 0 : pause);

  const photos = await db
    .select({ id: restorations.id, userId: restorations.userId })
    .from(restorations)
    .where(
      and(
        eq(restorations.mode, "ai"),
        inArray(restorations.status, ["uploaded", "processing"]),
        lt(restorations.updatedAt, quietSince(STALLED_AFTER)),
      ),
    )
    .orderBy(restorations.createdAt)
    .limit(PER_KIND);

  const owedRefunds = await db
    .select({ id: refunds.id })
    .from(refunds)
    .where(and(eq(refunds.status, "requested"), lt(refunds.updatedAt, quietSince(STALLED_AFTER))))
    .limit(PER_KIND);

  const isWaitingOnUs = or(
    inArray(printOrders.status, ["queued", "submitting"]),
    eq(printOrders.isCancelRequested, true),
  );
  const isAtLab = inArray(printOrders.status, ["submitted", "in_production"]);
  const parcels = await db
    .select({ id: printOrders.id })
    .from(printOrders)
    .where(
      or(
        and(isWaitingOnUs, lt(printOrders.updatedAt, quietSince(STALLED_AFTER))),
        and(isAtLab, lt(printOrders.updatedAt, quietSince(LAB_POLL_INTERVAL))),
      ),
    )
    .orderBy(printOrders.updatedAt)
    .limit(PER_KIND);

  const hasPaused = sql`${mails.updatedAt} < now() - ${mails.attempts} * interval '4 minutes'`;
  const unsent = await db
    .select({ id: mails.id })
    .from(mails)
    .where(
      and(
        isNull(mails.sentAt),
        lt(mails.attempts, MAX_MAIL_ATTEMPTS),
        isRestart ? undefined : hasPaused,
      ),
    )
    .orderBy(mails.updatedAt)
    .limit(PER_KIND);

  return [
    ...photos.map(restoreJob),
    ...(await findStalledDrafts(quietSince(STALLED_AFTER))),
    ...owedRefunds.map(({ id }): JobRequest => ({ name: "issue-refund", id })),
    ...parcels.map(({ id }): JobRequest => ({ name: "fulfil-print-order", id })),
    ...unsent.map(({ id }): JobRequest => ({ name: "send-mail", id })),
  ];
}
