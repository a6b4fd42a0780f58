import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orderLines, orders, refunds } from "@/db/schema";
import { getPayments, RefundRefused } from "@/lib/providers/payments";
import { logError } from "@/lib/runtime/log";
import { inCustomerTransaction } from "../transaction";
import { syncPayment } from "./sync-payment";

/** Asks the provider for a refund that was requested, then records what the provider says. */
export async function issueRefund(refundId: string): Promise<void> {
  const db = await getDb();
  const isRequested = and(eq(refunds.id, refundId), eq(refunds.status, "requested"));
  const [found] = await db
    .select()
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .where(isRequested);
  if (found?.orders.offlineMethod) return syncPayment(found.orders.id);
  const paymentId = found?.orders.paymentId;
  if (!paymentId) return;

  try {
    await getPayments().refund({ refundId, paymentId, amountCents: found.refunds.amountCents });
  } catch (error) {
    if (!(error instanceof RefundRefused)) throw error;
    logError("A refund was refused", error, { refundId });
    await inCustomerTransaction(found.orders.userId, async (tx) => {
      await tx.db.update(refunds).set({ status: "failed" }).where(isRequested);
      await tx.db
        .update(orderLines)
        .set({ refundId: null })
        .where(eq(orderLines.refundId, refundId));
    });
  }
  await syncPayment(found.orders.id);
}
