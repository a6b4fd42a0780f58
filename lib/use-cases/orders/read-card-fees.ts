import { and, eq, gt, isNull, like, lt } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders } from "@/db/schema";
import { ago, DAY, MINUTE } from "@/lib/domain/time";
import { getStripe } from "@/lib/providers/payments";

const ORDERS_PER_RUN = 20;

/** Stripe books a fee some moments after the payment. One that never comes stays an estimate. */
const PATIENCE = 3 * DAY;
const PAUSE = 10 * MINUTE;

export async function readCardFees({ isRestart }: { isRestart: boolean }): Promise<void> {
  const stripe = getStripe();
  if (!stripe) return;
  const db = await getDb();
  const unread = await db
    .select({ id: orders.id, paymentId: orders.paymentId })
    .from(orders)
    .where(
      and(
        gt(orders.paidAt, ago(PATIENCE)),
        isNull(orders.feeCents),
        like(orders.paymentId, "pi%"),
        eq(orders.isTest, stripe.isTest),
        isRestart ? undefined : lt(orders.updatedAt, ago(PAUSE)),
      ),
    )
    .orderBy(orders.updatedAt)
    .limit(ORDERS_PER_RUN);
  for (const { id, paymentId } of unread) {
    const feeCents = paymentId ? await stripe.getFee(paymentId) : null;
    await db.update(orders).set({ feeCents }).where(eq(orders.id, id));
  }
}
