import { inArray } from "drizzle-orm";
import { type OrderLineRow, orderLines, type OrderRow, refunds } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { type Cents } from "@/lib/domain/money/money";
import type { Transaction } from "../transaction";
import { priceRefund } from "./refund-amounts";

export const PLAIN_REFUND_REASON = "Refunded by the shop.";

/**
 * Pays each line back once, and never more than is left of the payment. A job moves the money.
 * Call it while holding the customer's lock. Returns the amount, which may be 0.
 */
export async function requestRefund(
  tx: Transaction,
  order: OrderRow,
  chosen: Pick<OrderLineRow, "id">[],
  reason: string,
): Promise<Cents> {
  if (chosen.length === 0 || order.dispute === "lost") return 0;
  const { db } = tx;
  const { lines: due, cents: amountCents } = await priceRefund(db, order, chosen);
  if (amountCents === 0) return 0;

  const [refund] = await db
    .insert(refunds)
    .values({ orderId: order.id, amountCents, reason })
    .returning();
  await db
    .update(orderLines)
    .set({ refundId: refund.id })
    .where(inArray(orderLines.id, idsOf(due)));
  tx.enqueue({ name: "issue-refund", id: refund.id });
  return amountCents;
}
