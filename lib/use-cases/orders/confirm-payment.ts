import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type OrderRow, orders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Order } from "@/lib/domain/orders";
import { getTestCheckout } from "@/lib/providers/payments";
import { getOrder, orderNotFound } from "./get-orders";
import { syncOrder } from "./sync-order";

async function findBySession(userId: string, sessionId: string): Promise<OrderRow> {
  const db = await getDb();
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.sessionId, sessionId), eq(orders.userId, userId)));
  if (!order) throw orderNotFound();
  return order;
}

/** The browser only says where to look. The provider says whether it was paid. */
export async function confirmPayment(userId: string, sessionId: string): Promise<Order> {
  const order = await findBySession(userId, sessionId);
  await syncOrder(order);
  return getOrder(userId, order.id);
}

export async function payWithTestCheckout(userId: string, sessionId: string): Promise<Order> {
  const checkout = getTestCheckout();
  if (!checkout) throw new ShopError("not_found", "This shop has no test checkout.");
  await findBySession(userId, sessionId);
  checkout.pay(sessionId);

  const order = await confirmPayment(userId, sessionId);
  if (!order.paidAt) {
    throw new ShopError(
      "conflict",
      "This checkout has expired or your cart has changed. Please check out again.",
    );
  }
  return order;
}
