import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { getStripe } from "@/lib/providers/payments";
import { syncOrder } from "./sync-order";
import { syncPayment } from "./sync-payment";

/**
 * An event only names what to read again, so repeated, late and reordered events are harmless.
 * A failure here is answered with an error, which makes Stripe deliver the event again.
 */
export async function handlePaymentEvent(body: Uint8Array, signature: string): Promise<void> {
  const stripe = getStripe();
  if (!stripe) throw new ShopError("not_found", "This shop does not use Stripe.");
  const hint = stripe.readEvent(body, signature);
  if (!hint) return;

  const db = await getDb();
  const isNamed =
    "sessionId" in hint
      ? eq(orders.sessionId, hint.sessionId)
      : eq(orders.paymentId, hint.paymentId);
  const [order] = await db.select().from(orders).where(isNamed);
  if (!order) return;

  await syncOrder(order);
  // Also after settling, since a refund's event may have come before we knew the payment.
  await syncPayment(order.id);
}
