import { and, eq, inArray, isNull, lte, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import {
  type OrderLineRow,
  orderLines,
  type OrderRow,
  orders,
  type RefundRow,
  refunds,
} from "@/db/schema";
import { statusAfterPayment } from "@/lib/domain/orders/orders";
import type { PaymentHistory, PaymentRefund } from "@/lib/providers/payments";
import { refundMail } from "../mail/order-messages";
import { mailUser } from "../mail/queue-mail";
import { inCustomerTransaction, type Transaction } from "../transaction";
import { closeCheckoutWithStaleCredit } from "./close-checkout";
import { linesOf } from "./find-order";
import { lockJobsWithLostCredit } from "./lost-credit";
import { standingRefundsOf, totalOf } from "./refund-amounts";
import { PLAIN_REFUND_REASON } from "./request-refund";
import { revokeLines } from "./revoke-lines";
import { askProvider } from "./sync-order";

/** A refund made in the provider's dashboard gets a row too, but belongs to no line. */
async function recordRefund(
  tx: Transaction,
  order: OrderRow,
  reported: PaymentRefund,
  known: RefundRow[],
): Promise<RefundRow> {
  const { db } = tx;
  const match = known.find(
    (row) => row.id === reported.refundId || row.providerRefundId === reported.id,
  );
  const facts = {
    providerRefundId: reported.id,
    amountCents: reported.amountCents,
    status: reported.status,
  };
  const [refund] = match
    ? await db.update(refunds).set(facts).where(eq(refunds.id, match.id)).returning()
    : await db
        .insert(refunds)
        .values({ ...facts, orderId: order.id, reason: PLAIN_REFUND_REASON })
        .returning();

  if (refund.status === "failed") {
    await db.update(orderLines).set({ refundId: null }).where(eq(orderLines.refundId, refund.id));
  } else {
    await mailUser(tx, order.userId, refundMail(order, refund.amountCents, refund.reason), {
      onceKey: `refund:${refund.id}`,
    });
  }
  return refund;
}

/** Null for an order that moved no money. Cash and cheques are paid back by hand, so a refund is made once it is recorded. */
async function readHistory(order: OrderRow): Promise<PaymentHistory | null> {
  const { paymentId, offlineMethod } = order;
  if (paymentId) return askProvider((payments) => payments.getHistory(paymentId));
  if (!offlineMethod) return null;
  const recorded = await standingRefundsOf(await getDb(), order);
  return {
    dispute: null,
    refunds: recorded.map(({ id, amountCents }) => ({
      id: `offline_${id}`,
      refundId: id,
      amountCents,
      status: "succeeded",
    })),
  };
}

/** Mirrors a payment's refunds and disputes, and takes back what is no longer paid for. */
export async function syncPayment(orderId: string): Promise<void> {
  const db = await getDb();
  const [order] = await db.select().from(orders).where(eq(orders.id, orderId));
  if (!order) return;

  const historyReadAt = new Date();
  const history = await readHistory(order);
  if (!history) return;
  const { dispute, refunds: reported } = history;
  const refundedCents = totalOf(reported.filter(({ status }) => status !== "failed"));
  const status = statusAfterPayment({ chargedCents: order.chargedCents, refundedCents, dispute });

  await inCustomerTransaction(order.userId, async (tx) => {
    const isNewestReading = or(
      isNull(orders.historyReadAt),
      lte(orders.historyReadAt, historyReadAt),
    );
    const [current] = await tx.db
      .update(orders)
      .set({ status, refundedCents, dispute, historyReadAt })
      .where(and(eq(orders.id, orderId), isNewestReading))
      .returning();
    if (!current) return;

    const known = await tx.db.select().from(refunds).where(eq(refunds.orderId, orderId));
    const madeRefundIds = new Set<string | null>();
    for (const refund of reported)
      madeRefundIds.add((await recordRefund(tx, current, refund, known)).id);

    const isAllReturned = dispute === "lost" || refundedCents >= order.chargedCents;
    const lines = await linesOf(tx.db, orderId);
    // What was free is no part of the money, and stays when the rest goes back.
    const isReturned = (line: OrderLineRow): boolean =>
      (isAllReturned && line.totalCents > 0) || madeRefundIds.has(line.refundId);
    const returned = lines.filter((line) => !line.revokedAt && isReturned(line));
    await revokeLines(tx, returned);
    const returnedIds = returned.map(({ id }) => id);
    await lockJobsWithLostCredit(tx, inArray(orderLines.creditedLineId, returnedIds));
  });
  if (status !== "paid") await closeCheckoutWithStaleCredit(order);
}
