import { ShopError } from "@/lib/domain/errors";
import type { Order } from "@/lib/domain/replies/orders";
import { getTestCheckout } from "@/lib/providers/payments";
import { findOrderBySession } from "./find-order";
import { getOrder } from "./get-orders";
import { syncOrder } from "./sync-order";

/** The browser only says where to look. The provider says whether it was paid. */
export async function confirmPayment(userId: string, sessionId: string): Promise<Order> {
  const order = await findOrderBySession(userId, sessionId);
  await syncOrder(order);
  return getOrder(userId, order.id);
}

export async function payWithTestCheckout(userId: string, sessionId: string): Promise<Order> {
  const checkout = getTestCheckout();
  if (!checkout) throw new ShopError("not_found", "This shop has no test checkout.");
  await findOrderBySession(userId, sessionId);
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
