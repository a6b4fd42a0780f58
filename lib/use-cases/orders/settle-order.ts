import { and, eq, gt, inArray, isNotNull, isNull, lte } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  cartCoupons,
  cartItems,
  cartNotices,
  coupons,
  type OrderLineRow,
  orderLines,
  type OrderRow,
  orders,
  printCartItems,
  photos,
} from "@/db/schema";
import { stateOfCoupon } from "@/lib/domain/money/coupons";
import { CURRENCY } from "@/lib/domain/money/money";
import type { CheckoutSession } from "@/lib/providers/payments";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import { inCustomerTransaction, type Transaction } from "@/lib/use-cases/transaction";
import { notePurchase } from "@/lib/use-cases/marketing/funnel";
import { requestFullSize } from "@/lib/use-cases/results/records/owed-files";
import { receiptMail } from "../mail/order-messages";
import { mailUser } from "../mail/queue-mail";
import { enterAddress } from "./address-book";
import { createPrintOrders } from "@/lib/use-cases/prints/parcels/create-print-orders";
import { linesOf } from "./find-order";
import { isFree } from "./free-orders";
import { lockJobsWithLostCredit } from "./lost-credit";
import { currentBuyer, currentSeller } from "./receipt-parties";
import { requestRefund } from "./request-refund";

/** Whatever was added to the cart after the order was frozen stays in it. */
export async function clearBoughtLines(db: Database, lines: OrderLineRow[]): Promise<void> {
  const ids = lines.flatMap((line) => line.cartItemId ?? []);
  await db.delete(cartItems).where(inArray(cartItems.id, ids));
  await db.delete(printCartItems).where(inArray(printCartItems.id, ids));
}

/** The cart keeps only a coupon that this order did not use and a later one could. */
async function clearSpentCoupon(db: Database, { userId, couponId }: OrderRow): Promise<void> {
  if (!userId) return;
  const isHers = eq(cartCoupons.userId, userId);
  const [held] = await db
    .select({ coupon: coupons })
    .from(cartCoupons)
    .innerJoin(coupons, eq(coupons.id, cartCoupons.couponId))
    .where(isHers);
  if (!held) return;

  const { coupon } = held;
  if (coupon.id !== couponId) {
    const uses = await db.$count(
      orders,
      and(eq(orders.couponId, coupon.id), isNotNull(orders.paidAt)),
    );
    const state = stateOfCoupon(coupon, uses, new Date());
    if (state === "live" || state === "early") return;
  }
  await db.delete(cartCoupons).where(isHers);
}

/** Its checkout has shown them. */
async function clearNotices(db: Database, { userId, createdAt }: OrderRow): Promise<void> {
  if (!userId) return;
  await db
    .delete(cartNotices)
    .where(and(eq(cartNotices.userId, userId), lte(cartNotices.createdAt, createdAt)));
}

/** Returns the lines whose photo is gone or was bought in another order. */
async function unlockPhotos(
  { db, enqueue }: Transaction,
  orderId: string,
  lines: OrderLineRow[],
): Promise<OrderLineRow[]> {
  const photoLines = lines.filter((line) => line.kind === "restoration");
  const ids = photoLines.flatMap((line) => line.restorationId ?? []);
  const unlocked = await db
    .update(photos)
    .set({ paidOrderId: orderId, retentionMailId: null })
    .where(and(inArray(photos.id, ids), isNull(photos.paidOrderId), gt(photos.version, 0)))
    .returning({ id: photos.id, version: photos.version });
  // Ahead of the download.
  for (const [jobsAhead, result] of unlocked.entries())
    await requestFullSize({ db, enqueue }, result, { jobsAhead });
  await db.delete(cartItems).where(inArray(cartItems.restorationId, ids));
  return photoLines.filter((line) => !unlocked.some(({ id }) => id === line.restorationId));
}

type Payment = Pick<CheckoutSession, "currency" | "subtotalCents" | "chargedCents" | "paymentId">;

/**
 * Records a payment and delivers what it bought, under the customer's lock. Every kind of payment
 * ends here, and only the first to arrive finds the order unpaid.
 */
export async function settleWithin(
  tx: Transaction,
  settled: OrderRow,
  session: Payment,
): Promise<void> {
  const { id, userId } = settled;
  // Money that has arrived is recorded whatever became of the order. A free one must still be open.
  const isPayable = isFree(settled)
    ? and(eq(orders.status, "pending"), gt(orders.expiresAt, new Date()))
    : isNull(orders.paidAt);
  const [order] = await tx.db
    .update(orders)
    .set({
      status: "paid",
      paidAt: new Date(),
      chargedCents: session.chargedCents,
      paymentId: session.paymentId,
      buyer: await currentBuyer(tx.db, userId),
      seller: currentSeller(await readShopIdentity(tx.db)),
    })
    .where(and(eq(orders.id, id), isPayable))
    .returning();
  if (!order) return;

  const lines = await linesOf(tx.db, id);
  if (session.subtotalCents !== order.totalCents || session.currency !== CURRENCY) {
    await requestRefund(tx, order, lines, "The payment did not match the order.");
    return;
  }

  const undeliverable = [
    ...(await unlockPhotos(tx, id, lines)),
    ...(await createPrintOrders(tx, id, lines)),
  ];
  await clearBoughtLines(tx.db, lines);
  // No checkout came before a payment at the counter, so the rest of the cart stays as it is.
  if (!order.offlineMethod) {
    await clearSpentCoupon(tx.db, order);
    await clearNotices(tx.db, order);
  }
  // Only now, so that an address that was corrected at checkout enters the book as corrected.
  for (const { print, recipient } of lines)
    if (order.userId && print && recipient) await enterAddress(tx.db, order.userId, recipient);
  await mailUser(tx, order.userId, receiptMail(order, lines));
  await requestRefund(
    tx,
    order,
    undeliverable,
    "The photo was no longer for sale when the payment arrived.",
  );
  // The credit's money may have gone back while this payment was on its way.
  await lockJobsWithLostCredit(tx, eq(orderLines.orderId, id));
  await notePurchase(tx.db, order);
}

/** For the webhook, the success page and the checkouts that the shop finishes itself. */
export function settleOrder(order: OrderRow, session: CheckoutSession): Promise<void> {
  return inCustomerTransaction(order.userId, (tx) => settleWithin(tx, order, session));
}
