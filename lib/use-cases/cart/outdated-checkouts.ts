import { and, eq, inArray, type SQL } from "drizzle-orm";
import pLimit from "p-limit";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { cartCoupons, type OrderRow, orders } from "@/db/schema";
import type { Order } from "@/lib/domain/replies/orders";
import { logError } from "@/lib/runtime/log";
import { closeOrder } from "../orders/close-checkout";
import { findOwnOrder } from "../orders/find-order";
import { getOrder } from "../orders/get-orders";
import { whileCustomerWaits } from "../orders/sync-order";
import { findObstacle } from "./delivery-obstacles";
import { loadCart } from "./load-cart";
import { fingerprintOf, priceCart } from "./price-cart";

const CLOSED_AT_ONCE = 5;

/**
 * Of an open checkout: it would charge for something other than what its cart shows now, or for
 * what can no longer be delivered.
 */
export async function isOutdated(db: Database, order: OrderRow): Promise<boolean> {
  if (order.status !== "pending" || !order.userId) return false;
  const priced = priceCart(await loadCart(db, order.userId));
  if (order.cartFingerprint !== fingerprintOf(priced)) return true;
  return (await findObstacle(db, priced.lines)) !== undefined;
}

export async function closeIfOutdated(order: OrderRow): Promise<void> {
  if (await isOutdated(await getDb(), order)) await closeOrder(order);
}

function logUnclosed(error: unknown, orderId?: string): void {
  logError("An outdated checkout could not be closed", error, { orderId });
}

/** Call it once a change is committed. If the provider is away, the checkout's page and the sweep try again. */
export async function closeOutdatedCheckouts(which?: SQL): Promise<void> {
  const db = await getDb();
  const open = await db
    .select()
    .from(orders)
    .where(and(eq(orders.status, "pending"), which));
  const closing = pLimit(CLOSED_AT_ONCE).map(open, (order) =>
    closeIfOutdated(order).catch((error: unknown) => logUnclosed(error, order.id)),
  );
  await whileCustomerWaits(closing).catch(logUnclosed);
}

/** Also where the coupon took nothing off, since it may do so now. */
export async function closeCheckoutsOutdatedByCoupon(couponId: string): Promise<void> {
  const db = await getDb();
  const holders = db
    .select({ id: cartCoupons.userId })
    .from(cartCoupons)
    .where(eq(cartCoupons.couponId, couponId));
  await closeOutdatedCheckouts(inArray(orders.userId, holders));
}

/** A checkout's page keeps asking for this, and so also learns of what only time changes, such as a coupon's end. */
export async function getCurrentOrder(userId: string, orderId: string): Promise<Order> {
  await closeIfOutdated(await findOwnOrder(userId, orderId));
  return getOrder(userId, orderId);
}
