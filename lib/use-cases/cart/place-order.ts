// The two checkouts that the shop finishes itself. Each first makes sure that its cart still stands.
import { ShopError } from "@/lib/domain/errors";
import { formatCents } from "@/lib/domain/money/money";
import type { Order } from "@/lib/domain/replies/orders";
import { getTestCheckout } from "@/lib/providers/payments";
import { confirmPayment } from "../orders/confirm-payment";
import { findOrderBySession } from "../orders/find-order";
import { freeSessionOf, isFree } from "../orders/free-orders";
import { getOrder } from "../orders/get-orders";
import { settleOrder } from "../orders/settle-order";
import { closeIfOutdated } from "./outdated-checkouts";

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
  await closeIfOutdated(order);
  await settleOrder(order, freeSessionOf(order));
  return refuseIfUnpaid(await getOrder(userId, order.id));
}

export async function payWithTestCheckout(userId: string, sessionId: string): Promise<Order> {
  const checkout = getTestCheckout();
  if (!checkout) throw new ShopError("not_found", "This shop has no test checkout.");
  const order = await findOrderBySession(userId, sessionId);
  if (isFree(order)) return placeFreeOrder(userId, sessionId);
  await closeIfOutdated(order);
  checkout.pay(sessionId);
  return refuseIfUnpaid(await confirmPayment(userId, sessionId));
}
