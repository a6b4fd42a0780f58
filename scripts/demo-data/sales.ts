import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders, printOrders, refunds } from "@/db/schema";
import { EMPTY_RECIPIENT, type Recipient } from "@/lib/domain/prints/recipient";
import type { Order } from "@/lib/domain/replies/orders";
import { HOUR } from "@/lib/domain/time";
import { addToCart } from "@/lib/use-cases/cart/add-to-cart";
import { addPrintToCart } from "@/lib/use-cases/cart/cart-prints";
import { payWithTestCheckout } from "@/lib/use-cases/cart/place-order";
import { createCheckout } from "@/lib/use-cases/cart/create-checkout";
import { findOrder } from "@/lib/use-cases/orders/find-order";
import { issueRefund } from "@/lib/use-cases/orders/issue-refund";
import { requestRefund } from "@/lib/use-cases/orders/request-refund";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";

const RECIPIENT: Recipient = {
  ...EMPTY_RECIPIENT,
  recipientName: "Demo Recipient",
  recipientEmail: "demo-recipient@example.com",
  addressLine1: "1 Demo Street",
  townOrCity: "Demo City",
  stateOrCounty: "CA",
  postalOrZipCode: "00000",
};

/** Goes through the test checkout, so that the order can really be refunded. */
export async function buy(customer: Caller, photoIds: string[]): Promise<Order> {
  for (const id of photoIds) await addToCart(customer.id, id);
  const order = await payWithTestCheckout(customer.id, (await createCheckout(customer)).sessionId);
  const paidAt = new Date(customer.createdAt.getTime() + HOUR);
  const db = await getDb();
  await db.update(orders).set({ createdAt: paidAt, paidAt }).where(eq(orders.id, order.id));
  return order;
}

export async function buyPrints(customer: Caller, restorationId: string): Promise<Order> {
  const print = {
    productSku: "GLOBAL-PHO-4X6",
    copies: 2,
    fit: "crop",
    cropPosition: 0.5,
  } as const;
  await addPrintToCart(customer.id, { restorationId, ...print, ...RECIPIENT });
  return buy(customer, []);
}

export async function refusePrints(order: Order): Promise<void> {
  const db = await getDb();
  await db
    .update(printOrders)
    .set({ status: "refused", problem: "Demo problem: the lab does not know this postal code." })
    .where(eq(printOrders.orderId, order.id));
}

export async function refundFirstLine({ id, lines }: Order): Promise<void> {
  const db = await getDb();
  const order = await findOrder(db, id);
  await inCustomerTransaction(order.userId, (tx) =>
    requestRefund(tx, order, [lines[0]], "Demo refund."),
  );
  const [refund] = await db.select().from(refunds).where(eq(refunds.orderId, id));
  await issueRefund(refund.id);
}

export async function dispute(order: Order): Promise<void> {
  const db = await getDb();
  await db
    .update(orders)
    .set({ status: "disputed", dispute: "open" })
    .where(eq(orders.id, order.id));
}
