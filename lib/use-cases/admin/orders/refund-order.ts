import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { type Cents, formatCents, toCents, toDollars } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import { orderNumber } from "@/lib/domain/orders/orders";
import type { RefundQuote } from "@/lib/domain/replies/admin-records";
import type { RefundChoice } from "@/lib/domain/schemas/admin";
import { changeParcel } from "@/lib/use-cases/prints/parcels/parcel";
import { findOrder } from "../../orders/find-order";
import { PLAIN_REFUND_REASON, requestRefund } from "../../orders/request-refund";
import { inCustomerTransaction } from "../../transaction";
import type { Caller } from "../../users/logins";
import { recordAction } from "@/lib/use-cases/record-action";
import { planRefund, type RefundPlan } from "./plan-refund";

function totalOfPlan({ cents, following }: RefundPlan): Cents {
  return cents + sum(following.map((refund) => refund.cents));
}

function describePlan(plan: RefundPlan): string {
  const total = formatCents(totalOfPlan(plan));
  if (plan.following.length === 0) return total;
  const later = plan.following.map(
    ({ parcel, cents }) =>
      `${formatCents(cents)} of order ${orderNumber(parcel.orderId)} if the lab cancels its prints`,
  );
  return `${total}: ${formatCents(plan.cents)} now, and ${later.join(", and ")}`;
}

export async function quoteRefund(id: string, lineIds?: string[]): Promise<RefundQuote> {
  const db = await getDb();
  const plan = await planRefund(db, await findOrder(db, id), lineIds);
  return {
    amount: toDollars(totalOfPlan(plan)),
    following: plan.following.map(({ parcel, lines, cents }) => ({
      parcelId: parcel.id,
      orderNumber: orderNumber(parcel.orderId),
      items: lines.map(({ description, quantity }) =>
        quantity > 1 ? `${description} × ${quantity}` : description,
      ),
      amount: toDollars(cents),
    })),
  };
}

export async function refundOrder(
  admin: Caller,
  id: string,
  { lineIds, reason, expectedAmount }: RefundChoice,
): Promise<{ amount: number }> {
  const { userId } = await findOrder(await getDb(), id);
  return inCustomerTransaction(userId, async (tx) => {
    // The order of a deleted account has no customer to lock.
    const [order] = await tx.db.select().from(orders).where(eq(orders.id, id)).for("no key update");
    const plan = await planRefund(tx.db, order, lineIds);
    const total = totalOfPlan(plan);
    if (expectedAmount !== undefined && toCents(expectedAmount) !== total) {
      throw new ShopError(
        "conflict",
        `This refund now comes to ${formatCents(total)}. Nothing was refunded; please check it again.`,
      );
    }

    await requestRefund(tx, order, plan.lines, reason || PLAIN_REFUND_REASON);
    for (const { parcel } of plan.following) {
      await changeParcel(tx.db, parcel.id, { cancelRequestedBy: admin.id });
    }
    await recordAction(tx.db, admin, "order.refund", id, describePlan(plan));
    return { amount: toDollars(total) };
  });
}
