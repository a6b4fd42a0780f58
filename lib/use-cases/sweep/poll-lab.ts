import { and, eq, inArray, lt } from "drizzle-orm";
import pLimit from "p-limit";
import { getDb } from "@/db/client";
import { printOrders } from "@/db/schema";
import { ago, MINUTE } from "@/lib/domain/time";
import { logError } from "@/lib/runtime/log";
import { trackPrintOrder } from "../prints/track-print-order";
import { startJobs } from "../transaction";
import type { SweepOptions } from "./find-stalled-jobs";

const POLL_INTERVAL = 30 * MINUTE;
const PER_RUN = 200;
const AT_ONCE = 4;

/**
 * Covers a lost callback. The sweep asks the lab itself: a job for each look would cost some 200
 * of Inngest's executions a day for every parcel.
 */
export async function pollLab({ isRestart }: SweepOptions): Promise<void> {
  const db = await getDb();
  const { status, isCancelRequested, updatedAt } = printOrders;
  const parcels = await db
    .select({ id: printOrders.id, problem: printOrders.problem })
    .from(printOrders)
    .where(
      and(
        inArray(status, ["submitted", "in_production"]),
        eq(isCancelRequested, false),
        lt(updatedAt, ago(isRestart ? 0 : POLL_INTERVAL)),
      ),
    )
    .orderBy(updatedAt)
    .limit(PER_RUN);

  await pLimit(AT_ONCE).map(parcels, async ({ id, problem }) => {
    await db.update(printOrders).set({ updatedAt: new Date() }).where(eq(printOrders.id, id));
    try {
      await trackPrintOrder(id);
    } catch (error) {
      logError("The lab could not be asked about a parcel", error, { id });
      // The job tries again, and then tells the shop, which need be told only once.
      if (!problem) await startJobs([{ name: "fulfil-print-order", id }]);
    }
  });
}
