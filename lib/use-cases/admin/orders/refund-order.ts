import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type OrderLineRow, orders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { formatCents, toDollars } from "@/lib/domain/money";
import type { RefundChoice } from "@/lib/domain/schemas/admin";
import { refuseIfCreditIsSpent } from "../../orders/artist-credit";
import { findOrder, linesOf } from "../../orders/find-order";
import { isDisputed } from "../../orders/refund-amounts";
import { PLAIN_REFUND_REASON, requestRefund } from "../../orders/request-refund";
import { inCustomerTransaction } from "../../transaction";
import type { Caller } from "../../users/logins";
import { recordAction } from "../audit-log";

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

    const lines = chooseLines(await linesOf(tx.db, id), lineIds);
    for (const line of lines) await refuseIfCreditIsSpent(tx.db, line);
    const cents = await requestRefund(tx, order, lines, reason || PLAIN_REFUND_REASON);
    if (cents === 0) throw new ShopError("conflict", "There is nothing left to refund.");
    await recordAction(tx.db, admin, "order.refund", id, formatCents(cents));
    return { amount: toDollars(cents) };
  });
}
