import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type OrderRow, orders } from "@/db/schema";
import { CURRENCY } from "@/lib/domain/money/money";
import type { CheckoutSession } from "@/lib/providers/payments/payments";

/** Such an order never reaches the payment provider. */
export function isFree({ totalCents }: OrderRow): boolean {
  return totalCents === 0;
}

export function freeSessionOf(order: OrderRow): CheckoutSession {
  const id = `free_${order.id}`;
  return {
    id,
    state: "open",
    clientSecret: id,
    currency: CURRENCY,
    subtotalCents: 0,
    chargedCents: 0,
    paymentId: null,
  };
}

/** Null if the order was closed or placed meanwhile. */
export async function openFreeSession(order: OrderRow): Promise<CheckoutSession | null> {
  const db = await getDb();
  const session = freeSessionOf(order);
  const saved = await db
    .update(orders)
    .set({ sessionId: session.id })
    .where(and(eq(orders.id, order.id), eq(orders.status, "pending")))
    .returning();
  return saved.length > 0 ? session : null;
}
