import { ShopError } from "@/lib/domain/errors";
import { formatCents } from "@/lib/domain/money";
import type { Order } from "@/lib/domain/replies/orders";
import { getTestCheckout } from "@/lib/providers/payments";
import { findOrderBySession } from "./find-order";
import { freeSessionOf, isFree } from "./free-orders";
import { getOrder } from "./get-orders";
import { settleOrder } from "./settle-order";
import { syncOrder } from "./sync-order";

/** The browser only says where to look. The provider says whether it was paid. */
export async function confirmPayment(userId: string, sessionId: string): Promise<Order> {
  const order = await findOrderBySession(userId, sessionId);
  await syncOrder(order);
  return getOrder(userId, order.id);
}

function refuseIfUnpaid(order: Order): Order {
  if (order.paidAt) return order;
  throw new ShopError(
    "conflict",
    "This checkout has expired or your cart has changed. Please check out again.",
  );
}

export async function placeFreeOrder(userId: string, sessionId: string): Promise<Order> {
  const order = await findOrderBySession(userId, sessionId);
  if (!isFree(order))
    throw new ShopError("payment_required", `This order costs ${formatCents(order.totalCents)}.`);
  await settleOrder(order, freeSessionOf(order));
  return refuseIfUnpaid(await getOrder(userId, order.id));
}

export async function payWithTestCheckout(userId: string, sessionId: string): Promise<Order> {
  const checkout = getTestCheckout();
  if (!checkout) throw new ShopError("not_found", "This shop has no test checkout.");
  if (isFree(await findOrderBySession(userId, sessionId))) return placeFreeOrder(userId, sessionId);
  checkout.pay(sessionId);
  return refuseIfUnpaid(await confirmPayment(userId, sessionId));
}
