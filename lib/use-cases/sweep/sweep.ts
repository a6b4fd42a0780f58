import { and, eq, inArray, isNull, lt } from "drizzle-orm";
import { getDb } from "@/db/client";
import {
  accountTokens,
  hostedCalls,
  logins,
  mails,
  orders,
  rateLimits,
  uploads,
} from "@/db/schema";
import { ago, DAY, HOUR, MINUTE } from "@/lib/domain/time";
import { sendJobs } from "@/lib/providers/jobs";
import { logError } from "@/lib/runtime/log";
import { removeDueFolders } from "../files/folder-removals";
import { closeOrder } from "../orders/close-checkout";
import { syncOrder } from "../orders/sync-order";
import { applyRetention } from "../restorations/apply-retention";
import { pruneVersions } from "../studio/prune-versions";
import { inTransaction } from "../transaction";
import { findStalledJobs, type SweepOptions } from "./find-stalled-jobs";

const ORDERS_PER_RUN = 50;
const ORDER_POLL_INTERVAL = 10 * MINUTE;
const SENT_MAIL_KEPT = 90 * DAY;

async function restartStalledJobs(options: SweepOptions): Promise<void> {
  await sendJobs(await findStalledJobs(options));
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
    await (hasRunOut ? closeOrder(order) : syncOrder(order));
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
}

export const SWEEP_TASKS: Record<string, (options: SweepOptions) => Promise<void>> = {
  "restart-stalled-jobs": restartStalledJobs,
  "check-unsettled-orders": checkUnsettledOrders,
  "apply-retention": applyRetention,
  "prune-versions": () => inTransaction(({ db }) => pruneVersions(db)),
  "remove-due-folders": removeDueFolders,
  "delete-lapsed-rows": deleteLapsedRows,
};

/** One task's failure must not hold up the others. The next sweep tries it again. */
export async function runSweepTask(task: string, options: SweepOptions): Promise<void> {
  await SWEEP_TASKS[task](options).catch((error: unknown) =>
    logError("A sweep task failed", error, { task }),
  );
}
