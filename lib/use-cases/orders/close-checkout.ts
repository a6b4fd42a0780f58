import { and, eq, inArray, isNull, or, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orderLines, type OrderRow, orders } from "@/db/schema";
import { askProvider, syncOrder, whileCustomerWaits } from "./sync-order";

export function isOpenCheckoutOf(userId: string): SQL | undefined {
  return and(eq(orders.userId, userId), eq(orders.status, "pending"));
}

/** Makes an open order unpayable, or settles it if the payment got there first. */
export async function closeOrder({ id }: OrderRow): Promise<void> {
  const db = await getDb();
  const isStillOpen = and(eq(orders.id, id), eq(orders.status, "pending"));
  await db
    .update(orders)
    .set({ status: "expired" })
    .where(and(isStillOpen, or(isNull(orders.sessionId), eq(orders.totalCents, 0))));

  const [order] = await db.select().from(orders).where(isStillOpen);
  const sessionId = order?.sessionId;
  if (!sessionId) return;
  const expiring = askProvider((payments) => payments.expireSession(sessionId));
  await whileCustomerWaits(expiring.then(() => syncOrder(order)));
}

/** Closes the customer's open checkout; with a condition, only if one of its lines meets it. */
export async function closeCheckout(userId: string, lineCondition?: SQL): Promise<void> {
  const db = await getDb();
  const [open] = await db
    .select({ order: orders })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(and(isOpenCheckoutOf(userId), lineCondition))
    .limit(1);
  if (open) await closeOrder(open.order);
}

/** After a refund or dispute, an open checkout must not keep a credit for that money. */
export async function closeCheckoutWithStaleCredit({ id, userId }: OrderRow): Promise<void> {
  if (!userId) return;
  const db = await getDb();
  const paidLines = db
    .select({ id: orderLines.id })
    .from(orderLines)
    .where(eq(orderLines.orderId, id));
  await closeCheckout(userId, inArray(orderLines.creditedLineId, paidLines));
}
