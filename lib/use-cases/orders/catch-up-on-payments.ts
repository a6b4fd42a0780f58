import { and, eq, inArray, lt } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { orders } from "@/db/schema";
import { ago, DAY, HOUR, MINUTE } from "@/lib/domain/time";
import { getStripe } from "@/lib/providers/payments";
import { logError } from "@/lib/runtime/log";
import { addToTally, clearTally } from "../tallies";
import { syncPayment } from "./sync-payment";

const RUNS = { name: "paymentCatchUp", subject: "shop" };
const INTERVAL = HOUR;
const ORDERS_PER_RUN = 25;
/** Stripe's clock is not ours, and counts whole seconds. */
const CLOCK_MARGIN = MINUTE;

async function findOutdated(db: Database, changes: Map<string, Date>): Promise<string[]> {
  const changed = await db
    .select({ id: orders.id, paymentId: orders.paymentId, historyReadAt: orders.historyReadAt })
    .from(orders)
    .where(inArray(orders.paymentId, [...changes.keys()]));
  return changed
    .filter(({ paymentId, historyReadAt }) => {
      const changedAt = changes.get(paymentId ?? "")?.getTime() ?? 0;
      return !historyReadAt || historyReadAt.getTime() < changedAt + CLOCK_MARGIN;
    })
    .map(({ id }) => id);
}

/** A dispute can outlast the time for which Stripe keeps its events. */
async function findQuietDisputes(db: Database): Promise<string[]> {
  const disputed = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.status, "disputed"), lt(orders.historyReadAt, ago(DAY))));
  return disputed.map(({ id }) => id);
}

/** Makes up for refund and dispute webhooks that never came. Asks Stripe once an hour, and at start. */
export async function catchUpOnPayments({ isRestart }: { isRestart: boolean }): Promise<void> {
  const stripe = getStripe();
  if (!stripe) return;
  const db = await getDb();
  const { count } = await addToTally(db, RUNS, INTERVAL);
  if (count > 1 && !isRestart) return;

  const outdated = await findOutdated(db, await stripe.listChangedPayments());
  const ids = [...new Set([...outdated, ...(await findQuietDisputes(db))])];
  for (const orderId of ids.slice(0, ORDERS_PER_RUN)) {
    await syncPayment(orderId).catch((error: unknown) =>
      logError("A payment could not be read again", error, { orderId }),
    );
  }
  // The next sweep takes the rest.
  if (ids.length > ORDERS_PER_RUN) await clearTally(db, RUNS);
}
