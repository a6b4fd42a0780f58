import { eq, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orderLines, type OrderRow } from "@/db/schema";
import { closeCheckout } from "../orders/close-checkout";

/** After a refund or dispute, an open checkout must not keep a credit for that money. */
export async function closeCheckoutWithStaleCredit({ id, userId }: OrderRow): Promise<void> {
  if (!userId) return;
  const db = await getDb();
  const paidLines = db
    .select({ id: orderLines.id })
    .from(orderLines)
    .where(eq(orderLines.orderId, id));
  await closeCheckout(userId, inArray(orderLines.creditedLineId, paidLines));
}
