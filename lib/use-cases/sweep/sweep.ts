import { and, eq, inArray, isNull, lt } from "drizzle-orm";
import { getDb } from "@/db/client";
import {
  accountTokens,
  hostedCalls,
  logins,
  mails,
  orders,
  rateLimits,
  supportRequests,
  uploads,
} from "@/db/schema";
import { CLOSED_SUPPORT_KEPT_DAYS } from "@/lib/domain/shop/support";
import { ago, DAY, HOUR, MINUTE } from "@/lib/domain/time";
import { type JobName, sendJobs } from "@/lib/providers/jobs";
import { logError } from "@/lib/runtime/log";
import { withOwners } from "@/lib/use-cases/job-owners";
import { readCardFees } from "@/lib/use-cases/orders/read-card-fees";
import { dropAllLapsedDebts } from "@/lib/use-cases/results/records/lapsed-debts";
import { pruneVersions } from "@/lib/use-cases/results/records/prune-versions";
import { forgetRemovedLines } from "../cart/change-cart";
import { isOutdated } from "../cart/outdated-checkouts";
import { removeDueFolders } from "../files/folder-removals";
import { removeStaleFormFiles } from "../files/form-files";
import { catchUpOnPayments } from "../orders/catch-up-on-payments";
import { closeOrder } from "../orders/close-checkout";
import { syncOrder } from "../orders/sync-order";
import { canEngineStart } from "@/lib/use-cases/results/make/engine-readiness";
import { applyRetention } from "@/lib/use-cases/photos/apply-retention";
import { inTransaction } from "../transaction";
import { findStalledJobs, type SweepOptions } from "./find-stalled-jobs";
import { giveUpOnCrashes } from "./give-up-on-crashes";
import { mailLateFiles } from "./mail-late-files";
import { mailReadyBatches } from "./mail-ready-batches";
import { pollLab } from "./poll-lab";
import { removeLapsedGuests } from "@/lib/use-cases/guests/remove-guests";
import { sendReminders } from "@/lib/use-cases/marketing/send-reminders";

const ORDERS_PER_RUN = 50;
const ORDER_POLL_INTERVAL = 10 * MINUTE;
const ENGINE_JOBS: JobName[] = ["restore-photo", "draft-for-artist"];
const SENT_MAIL_KEPT = 90 * DAY;

async function restartStalledJobs(options: SweepOptions): Promise<void> {
  const jobs = await withOwners(await findStalledJobs(options));
  const forEngine = jobs.filter(({ name }) => ENGINE_JOBS.includes(name));
  await sendJobs(jobs.filter((job) => !forEngine.includes(job)));
  // They would only be turned away again, and Inngest counts each try.
  if (forEngine.length > 0 && (await canEngineStart())) await sendJobs(forEngine);
}

/** Covers a lost webhook: a customer who paid and closed the tab still gets the photo. */
async function checkUnsettledOrders({ isRestart }: SweepOptions): Promise<void> {
  const db = await getDb();
  const unsettled = await db
    .select()
    .from(orders)
    .where(
      and(
        inArray(orders.status, ["pending", "awaiting_payment"]),
        lt(orders.updatedAt, ago(isRestart ? 0 : ORDER_POLL_INTERVAL)),
      ),
    )
    .orderBy(orders.updatedAt)
    .limit(ORDERS_PER_RUN);
  for (const order of unsettled) {
    await db.update(orders).set({ updatedAt: new Date() }).where(eq(orders.id, order.id));
    const hasRunOut = order.status === "pending" && order.expiresAt < new Date();
    const mustClose = hasRunOut || (await isOutdated(db, order));
    await (mustClose ? closeOrder(order) : syncOrder(order)).catch((error: unknown) =>
      logError("An order could not be checked", error, { id: order.id }),
    );
  }
}

async function deleteLapsedRows(): Promise<void> {
  const db = await getDb();
  const now = new Date();
  await db.delete(logins).where(lt(logins.expiresAt, now));
  await db.delete(accountTokens).where(lt(accountTokens.expiresAt, now));
  await db.delete(rateLimits).where(lt(rateLimits.resetsAt, now));
  await db.delete(uploads).where(lt(uploads.expiresAt, ago(HOUR)));
  await db
    .delete(hostedCalls)
    .where(and(isNull(hostedCalls.restorationId), lt(hostedCalls.createdAt, ago(DAY))));
  await db.delete(mails).where(lt(mails.sentAt, ago(SENT_MAIL_KEPT)));
  const closedLongAgo = lt(supportRequests.updatedAt, ago(CLOSED_SUPPORT_KEPT_DAYS * DAY));
  await db.delete(supportRequests).where(and(eq(supportRequests.status, "closed"), closedLongAgo));
}

type Tasks = Record<string, (options: SweepOptions) => Promise<void>>;

/** In this order, since the first ones leave folders to be removed. */
const HOUSEKEEPING: Tasks = {
  "remove-lapsed-guests": removeLapsedGuests,
  "apply-retention": applyRetention,
  "prune-versions": () => inTransaction(({ db }) => pruneVersions(db)),
  "remove-due-folders": ({ isRestart }) => removeDueFolders({ retriesFailed: isRestart }),
  "delete-lapsed-rows": deleteLapsedRows,
  "forget-removed-lines": forgetRemovedLines,
  "remove-stale-form-files": removeStaleFormFiles,
};

/** These come first, since they end work that the others would send again or write about. */
const GIVING_UP: Tasks = {
  "drop-lapsed-debts": dropAllLapsedDebts,
  "give-up-on-crashes": giveUpOnCrashes,
};

/** These run side by side, so that a vendor that hangs holds up only its own tasks. */
const TASK_GROUPS: Tasks[] = [
  { "restart-stalled-jobs": restartStalledJobs },
  { "check-unsettled-orders": checkUnsettledOrders, "catch-up-on-payments": catchUpOnPayments },
  { "read-card-fees": readCardFees },
  { "poll-lab": pollLab },
  {
    "mail-late-files": mailLateFiles,
    "mail-ready-batches": mailReadyBatches,
    "send-reminders": sendReminders,
  },
  HOUSEKEEPING,
];

/** One task's failure must not hold up the others. The next sweep tries it again. */
async function runInOrder(tasks: Tasks, options: SweepOptions): Promise<void> {
  for (const [task, run] of Object.entries(tasks))
    await run(options).catch((error: unknown) => logError("A sweep task failed", error, { task }));
}

export async function sweep(options: SweepOptions): Promise<void> {
  await runInOrder(GIVING_UP, options);
  await Promise.all(TASK_GROUPS.map((tasks) => runInOrder(tasks, options)));
}
