import type Stripe from "stripe";
import type { Cents } from "@/lib/domain/money/money";
import type { DisputeState } from "@/lib/domain/orders/orders";
import type { CheckoutSession, PaymentRefund } from "./payments";

// Stripe's enums are open-ended, so each mapping has a cautious default.

/** Which payment or checkout to look at again. Nothing else in an event is trusted to be current. */
export type PaymentHint = { sessionId: string } | { paymentId: string };

function idOf(reference: string | { id: string } | null | undefined): string | null {
  return typeof reference === "string" ? reference : (reference?.id ?? null);
}

function stateOf(session: Stripe.Checkout.Session): CheckoutSession["state"] {
  if (session.payment_status === "paid") return "paid";
  if (session.status === "expired") return "expired";
  if (session.status !== "complete") return "open";

  const intent = typeof session.payment_intent === "object" ? session.payment_intent : null;
  const hasFailed = intent?.status === "requires_payment_method" || intent?.status === "canceled";
  return hasFailed ? "failed" : "delayed";
}

export function toCheckoutSession(session: Stripe.Checkout.Session): CheckoutSession {
  return {
    id: session.id,
    state: stateOf(session),
    clientSecret: session.client_secret,
    currency: session.currency ?? "",
    subtotalCents: session.amount_subtotal ?? 0,
    chargedCents: session.amount_total ?? 0,
    paymentId: idOf(session.payment_intent),
  };
}

function refundStatusOf({ status }: Stripe.Refund): PaymentRefund["status"] {
  if (status === "succeeded") return "succeeded";
  return status === "failed" || status === "canceled" ? "failed" : "pending";
}

export function toPaymentRefund(refund: Stripe.Refund): PaymentRefund {
  return {
    id: refund.id,
    refundId: refund.metadata?.refundId ?? null,
    amountCents: refund.amount,
    status: refundStatusOf(refund),
  };
}

const CLOSED_IN_OUR_FAVOUR = ["won", "prevented", "warning_closed"];

export function toDisputeState(disputes: Stripe.Dispute[]): DisputeState | null {
  if (disputes.length === 0) return null;
  if (disputes.some(({ status }) => status === "lost")) return "lost";
  const open = disputes.filter(({ status }) => !CLOSED_IN_OUR_FAVOUR.includes(status));
  if (open.length === 0) return "won";
  // Once refunded in full, an inquiry's charge is no longer refundable, but it is no chargeback.
  const isInquiry = ({ status, is_charge_refundable }: Stripe.Dispute): boolean =>
    is_charge_refundable || status.startsWith("warning_");
  return open.every(isInquiry) ? "inquiry" : "open";
}

export function toPaymentHint({ type, data }: Stripe.Event): PaymentHint | null {
  const subject = data.object as { id: string; payment_intent?: string | null };
  if (type.startsWith("checkout.session.")) return { sessionId: subject.id };

  const isAfterPayment = /^(refund\.|charge\.refund|charge\.dispute\.)/.test(type);
  const paymentId = idOf(subject.payment_intent);
  return isAfterPayment && paymentId ? { paymentId } : null;
}

/** An account that is paid out in another currency is billed in that one. */
export function feeOf({ latest_charge: charge }: Stripe.PaymentIntent): Cents | null {
  const booking = typeof charge === "object" ? charge?.balance_transaction : null;
  if (!booking || typeof booking === "string") return null;
  return Math.round(booking.fee / (booking.exchange_rate ?? 1));
}
