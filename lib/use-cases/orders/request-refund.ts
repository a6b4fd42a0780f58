import { and, eq, inArray, ne } from "drizzle-orm";
import { type OrderLineRow, orderLines, type OrderRow, refunds } from "@/db/schema";
import { spread, sum } from "@/lib/domain/money";
import type { Transaction } from "../transaction";
import { linesOf } from "./get-orders";

/**
 * Pays lines back at what they really cost: after the discount, with their share of any tax.
 * A line is refunded once, and never more than is left of the payment. A job moves the money.
 * Call it while holding the customer's lock.
 */
export async function requestRefund(
  tx: Transaction,
  order: OrderRow,
  chosen: Pick<OrderLineRow, "id">[],
  reason: string,
): Promise<void> {
  if (chosen.length === 0 || order.dispute === "lost") return;
  const { db } = tx;
  const lines = await linesOf(db, order.id);
  const costs = spread(
    order.chargedCents,
    lines.map((line) => line.totalCents),
  );
  const due = lines
    .map((line, index) => ({ ...line, cost: costs[index] }))
    .filter((line) => !line.refundId && chosen.some(({ id }) => id === line.id));

  const earlier = await db
    .select()
    .from(refunds)
    .where(and(eq(refunds.orderId, order.id), ne(refunds.status, "failed")));
  const left = order.chargedCents - sum(earlier.map((refund) => refund.amountCents));
  const amountCents = Math.min(left, sum(due.map((line) => line.cost)));
  if (amountCents <= 0) return;

  const [refund] = await db
    .insert(refunds)
    .values({ orderId: order.id, amountCents, reason })
    .returning();
  await db
    .update(orderLines)
    .set({ refundId: refund.id })
    .where(
      inArray(
        orderLines.id,
        due.map((line) => line.id),
      ),
    );
  tx.enqueue({ name: "issue-refund", id: refund.id });
}
