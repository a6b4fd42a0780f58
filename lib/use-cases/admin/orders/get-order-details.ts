import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { refunds } from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import type { AdminParcel, OrderDetails } from "@/lib/domain/replies/admin-records";
import { presentPrintOrder } from "@/lib/use-cases/orders/get-orders";
import { findOrder, linesOf } from "../../orders/find-order";
import { presentOrders } from "../../orders/get-orders";
import { costsOf, isDisputed, unrefundedCents } from "../../orders/refund-amounts";
import { loadParcel, type Parcel } from "@/lib/use-cases/prints/parcels/parcel";
import { findUser } from "../../users/find-user";
import { presentCustomer } from "./list-orders";
import { actionsOn } from "./print-actions";

function presentParcel(parcel: Parcel): AdminParcel {
  const { problem, labOrderId, attempt, isCancelRequested } = parcel;
  const actions = actionsOn(parcel);
  return { ...presentPrintOrder(parcel), problem, labOrderId, attempt, isCancelRequested, actions };
}

export async function getOrderDetails(id: string): Promise<OrderDetails> {
  const db = await getDb();
  const row = await findOrder(db, id);
  const [order] = await presentOrders([row]);
  const parcels = await Promise.all(order.prints.map((parcel) => loadParcel(db, parcel.id)));
  const made = await db
    .select()
    .from(refunds)
    .where(eq(refunds.orderId, id))
    .orderBy(refunds.createdAt);
  const costs = costsOf(row, await linesOf(db, id));

  return {
    ...order,
    customer: presentCustomer(row.userId ? await findUser(db, row.userId) : null),
    paymentId: row.paymentId,
    dispute: row.dispute,
    refundable: isDisputed(row) ? 0 : toDollars(await unrefundedCents(db, row)),
    lines: order.lines.map((line, index) => ({ ...line, paid: toDollars(costs[index]) })),
    prints: parcels.filter((parcel) => parcel !== null).map(presentParcel),
    refunds: made.map((refund) => ({
      id: refund.id,
      amount: toDollars(refund.amountCents),
      status: refund.status,
      reason: refund.reason,
      createdAt: refund.createdAt.toISOString(),
    })),
  };
}
