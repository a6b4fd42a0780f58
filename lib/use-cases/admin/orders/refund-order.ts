import { and, eq, ne } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type OrderLineRow, type OrderRow, orders, refunds } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { type Cents, formatCents, sum, toDollars } from "@/lib/domain/money";
import type { RefundChoice } from "@/lib/domain/schemas/admin";
import { linesOf, orderNotFound } from "../../orders/get-orders";
import { requestRefund } from "../../orders/request-refund";
import { inCustomerTransaction } from "../../transaction";
import type { Caller } from "../../users/logins";
import { recordAction } from "../audit-log";

const PLAIN_REFUND_REASON = "Refunded by the shop.";

export async function findOrder(db: Database, id: string): Promise<OrderRow> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  if (!order) throw orderNotFound();
  return order;
}

/** Stripe refunds no payment whose dispute is open or lost. */
function isDisputed({ dispute }: OrderRow): boolean {
  return dispute === "open" || dispute === "lost";
}

/** What is left of the payment, counting the refunds that are still on their way. */
export async function refundableCents(db: Database, order: OrderRow): Promise<Cents> {
  if (isDisputed(order)) return 0;
  const made = await db
    .select()
    .from(refunds)
    .where(and(eq(refunds.orderId, order.id), ne(refunds.status, "failed")));
  return order.chargedCents - sum(made.map(({ amountCents }) => amountCents));
}

function chooseLines(lines: OrderLineRow[], lineIds: string[] | undefined): OrderLineRow[] {
  if (!lineIds) return lines;
  return lineIds.map((id) => {
    const line = lines.find((candidate) => candidate.id === id);
    if (!line) throw new ShopError("invalid_request", `This order has no line ${id}`);
    if (line.refundId)
      throw new ShopError("conflict", `"${line.description}" has been refunded already.`);
    return line;
  });
}

export async function refundOrder(
  admin: Caller,
  id: string,
  { lineIds, reason }: RefundChoice,
): Promise<{ amount: number }> {
  const { userId } = await findOrder(await getDb(), id);
  return inCustomerTransaction(userId, async (tx) => {
    // The order of a deleted account has no customer to lock.
    const [order] = await tx.db.select().from(orders).where(eq(orders.id, id)).for("no key update");
    if (!order.paidAt) throw new ShopError("conflict", "This order has not been paid.");
    if (isDisputed(order))
      throw new ShopError("conflict", "A disputed payment cannot be refunded.");

    const before = await refundableCents(tx.db, order);
    await requestRefund(
      tx,
      order,
      chooseLines(await linesOf(tx.db, id), lineIds),
      reason || PLAIN_REFUND_REASON,
    );
    const cents = before - (await refundableCents(tx.db, order));
    if (cents === 0) throw new ShopError("conflict", "There is nothing left to refund.");
    await recordAction(tx.db, admin, "order.refund", id, formatCents(cents));
    return { amount: toDollars(cents) };
  });
}
