import { and, eq, inArray } from "drizzle-orm";
import { type OrderRow, orders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { SECOND } from "@/lib/domain/time";
import { type CheckoutSession, getPayments, type Payments } from "@/lib/providers/payments";
import { paymentFailedMail } from "../mail/order-messages";
import { mailUser } from "../mail/queue-mail";
import { inCustomerTransaction } from "../transaction";
import { linesOf } from "./find-order";
import { isFree } from "./free-orders";
import { clearBoughtLines, settleOrder } from "./settle-order";

const STATUS_BY_STATE = {
  expired: "expired",
  delayed: "awaiting_payment",
  failed: "failed",
} as const;

/** Less than the 30 seconds after which a browser gives up, and blames its own connection. */
const CUSTOMER_PATIENCE = 25 * SECOND;

function providerUnavailable(cause?: unknown): ShopError {
  const message = "We cannot reach our payment provider just now. Please try again in a minute.";
  return new ShopError("service_unavailable", message, { cause });
}

export async function askProvider<Answer>(
  question: (payments: Payments) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await question(getPayments());
  } catch (cause) {
    throw providerUnavailable(cause);
  }
}

/** For work that asks the provider several times in a row. It must be safe to let it finish unseen. */
export function whileCustomerWaits<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(providerUnavailable()), CUSTOMER_PATIENCE);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Makes the order agree with its session. One that the provider does not know cannot be paid. */
export async function applySession(
  order: OrderRow,
  session: CheckoutSession | null,
): Promise<void> {
  if (session?.state === "paid") return settleOrder(order, session);
  const state = session?.state ?? "expired";
  if (state === "open") return;

  await inCustomerTransaction(order.userId, async (tx) => {
    const [moved] = await tx.db
      .update(orders)
      .set({ status: STATUS_BY_STATE[state] })
      .where(and(eq(orders.id, order.id), inArray(orders.status, ["pending", "awaiting_payment"])))
      .returning();
    if (!moved) return;
    // While the bank decides, the same things must not be paid for again.
    if (state === "delayed") await clearBoughtLines(tx.db, await linesOf(tx.db, order.id));
    if (state === "failed") await mailUser(tx, order.userId, paymentFailedMail(order.id));
  });
}

/** Asks the provider how the order's checkout stands. Safe to run twice at once. */
export async function syncOrder(order: OrderRow): Promise<void> {
  const { sessionId } = order;
  if (order.paidAt || !sessionId || isFree(order)) return;
  await applySession(order, await askProvider((payments) => payments.getSession(sessionId)));
}
