import { and, eq, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type OrderLineRow, orderLines, type OrderRow, orders } from "@/db/schema";
import { isShopError, ShopError } from "@/lib/domain/errors";
import { sum } from "@/lib/domain/numbers";
import { orderNumber } from "@/lib/domain/orders/orders";
import type { Checkout } from "@/lib/domain/replies/orders";
import { fromNow, HOUR, MINUTE } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { type CheckoutRequest, type CheckoutSession, getPayments } from "@/lib/providers/payments";
import { isFree, openFreeSession } from "@/lib/use-cases/orders/free-orders";
import { startFullSizes } from "@/lib/use-cases/results/records/unbought-files";
import { lockCartCoupon } from "./cart-coupon";
import {
  findObstacle,
  photoIdsOf,
  renewPreviewsInCart,
  retryUnowedFailures,
} from "./delivery-obstacles";
import { cartIsBusy, MAX_ROUNDS } from "./edit-cart";
import { loadCart } from "./load-cart";
import { fingerprintOf, priceCart } from "./price-cart";
import { loadTidiedCart } from "./tidy-cart";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { closeOrder, isOpenCheckoutOf } from "../orders/close-checkout";
import { findOrder, linesOf } from "../orders/find-order";
import { getOrder } from "../orders/get-orders";
import { applySession, askProvider, whileCustomerWaits } from "../orders/sync-order";

const CHECKOUT_LIFETIME = 2 * HOUR;
/** Stripe refuses a session that would end within 30 minutes. */
const LEAST_TIME_TO_PAY = 35 * MINUTE;

export function checkoutTerms(): Pick<CheckoutRequest, "expiresAt" | "returnUrl"> {
  return {
    expiresAt: fromNow(CHECKOUT_LIFETIME),
    returnUrl: `${getSettings().appUrl}/checkout/success?session_id={CHECKOUT_SESSION_ID}`,
  };
}

/** Returns the customer's open order, made from the cart if there was none. */
function freezeCart(userId: string): Promise<{ order: OrderRow; isCurrent: boolean }> {
  return inCustomerTransaction(userId, async ({ db }) => {
    await lockCartCoupon(db, userId);
    const priced = priceCart(await loadCart(db, userId));
    const { lines, ...reductions } = priced;
    if (lines.length === 0) throw new ShopError("invalid_request", "Your cart is empty");
    const cartFingerprint = fingerprintOf(priced);
    const obstacle = await findObstacle(db, lines);

    const [open] = await db.select().from(orders).where(isOpenCheckoutOf(userId));
    if (open) {
      const isCurrent =
        !obstacle &&
        open.cartFingerprint === cartFingerprint &&
        open.expiresAt > fromNow(LEAST_TIME_TO_PAY);
      return { order: open, isCurrent };
    }
    if (obstacle) throw obstacle;

    const [order] = await db
      .insert(orders)
      .values({
        userId,
        cartFingerprint,
        ...reductions,
        couponCents: sum(lines.map((line) => line.couponCents)),
        totalCents: sum(lines.map((line) => line.totalCents)),
        isTest: getPayments().isTest,
        expiresAt: checkoutTerms().expiresAt,
      })
      .returning();
    await db
      .insert(orderLines)
      .values(lines.map((line, position) => ({ ...line, position, orderId: order.id })));
    return { order, isCurrent: true };
  });
}

/** The provider wants a price per copy, and a coupon may leave none that is whole cents. */
function toProviderLine({
  kind,
  description,
  quantity,
  totalCents,
}: OrderLineRow): CheckoutRequest["lines"][number] {
  return totalCents % quantity === 0
    ? { kind, description, quantity, unitCents: totalCents / quantity }
    : { kind, description: `${description} × ${quantity}`, quantity: 1, unitCents: totalCents };
}

/** Null if the order was closed meanwhile. Its session is then never shown, so nobody can pay it. */
async function startSession(
  order: OrderRow,
  customerEmail: string,
): Promise<CheckoutSession | null> {
  const db = await getDb();
  const lines = await linesOf(db, order.id);
  const isStillOpen = and(eq(orders.id, order.id), eq(orders.status, "pending"));
  try {
    const session = await askProvider((payments) =>
      payments.createSession({
        orderId: order.id,
        customerEmail,
        expiresAt: order.expiresAt,
        returnUrl: checkoutTerms().returnUrl,
        lines: lines.map(toProviderLine),
      }),
    );
    const saved = await db
      .update(orders)
      .set({ sessionId: session.id })
      .where(isStillOpen)
      .returning();
    return saved.length > 0 ? session : null;
  } catch (error) {
    // Stripe would replay its failure for this order's key, so the next try needs a new order.
    await db
      .update(orders)
      .set({ status: "expired" })
      .where(and(isStillOpen, isNull(orders.sessionId)));
    throw error;
  }
}

async function resumeSession(order: OrderRow, sessionId: string): Promise<CheckoutSession | null> {
  const session = await askProvider((payments) => payments.getSession(sessionId));
  await applySession(order, session);
  return session;
}

function sessionFor(order: OrderRow, caller: Caller): Promise<CheckoutSession | null> {
  if (isFree(order)) return openFreeSession(order);
  return order.sessionId
    ? resumeSession(order, order.sessionId)
    : startSession(order, caller.email);
}

/** After a reload, the checkout may turn out to be paid, and that is no failure to open one. */
async function refuseIfJustPaid(order: OrderRow): Promise<void> {
  const { paidAt, status } = await findOrder(await getDb(), order.id);
  if (!paidAt && status !== "awaiting_payment") return;
  const number = orderNumber(order.id);
  throw new ShopError(
    "already_paid",
    paidAt
      ? `We have received your payment for order ${number}.`
      : `You have paid for order ${number}, and we are waiting for your bank to confirm it.`,
  );
}

async function openCheckout(caller: Caller): Promise<Checkout> {
  await loadTidiedCart(caller.id);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { order, isCurrent } = await freezeCart(caller.id);
    if (!isCurrent) {
      await closeOrder(order);
      continue;
    }
    const session = await sessionFor(order, caller);
    if (session?.state === "open" && session.clientSecret) {
      await startFullSizes(caller.id, photoIdsOf(await linesOf(await getDb(), order.id)));
      return {
        clientSecret: session.clientSecret,
        sessionId: session.id,
        order: await getOrder(caller.id, order.id),
      };
    }
    await refuseIfJustPaid(order);
  }
  throw cartIsBusy();
}

/** Opens a checkout for the stored cart. An unchanged cart gets the checkout it already has. */
export async function createCheckout(caller: Caller): Promise<Checkout> {
  try {
    return await whileCustomerWaits(openCheckout(caller));
  } catch (error) {
    const code = isShopError(error) && error.code;
    if (code === "undeliverable") await retryUnowedFailures(caller.id);
    if (code === "preview_renewing") await renewPreviewsInCart(caller.id);
    throw error;
  }
}
