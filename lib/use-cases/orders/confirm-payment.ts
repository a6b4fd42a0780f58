import type { Order } from "@/lib/domain/replies/orders";
import { findOrderBySession } from "./find-order";
import { getOrder } from "./get-orders";
import { syncOrder } from "./sync-order";

/** The browser only says where to look. The provider says whether it was paid. */
export async function confirmPayment(userId: string, sessionId: string): Promise<Order> {
  const order = await findOrderBySession(userId, sessionId);
  await syncOrder(order);
  return getOrder(userId, order.id);
}
