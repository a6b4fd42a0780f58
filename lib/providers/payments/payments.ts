import type { Cents } from "@/lib/domain/money/money";
import type { DisputeState, LineKind, RefundStatus } from "@/lib/domain/orders/orders";

export interface CheckoutRequest {
  orderId: string;
  customerEmail: string;
  lines: { kind: LineKind; description: string; quantity: number; unitCents: Cents }[];
  expiresAt: Date;
  /** `{CHECKOUT_SESSION_ID}` in it is replaced by the session's id. */
  returnUrl: string;
}

export interface CheckoutSession {
  id: string;
  /** `delayed`: the customer has finished, but the money is not confirmed. */
  state: "open" | "expired" | "delayed" | "failed" | "paid";
  clientSecret: string | null;
  currency: string;
  /** Before tax. */
  subtotalCents: Cents;
  chargedCents: Cents;
  paymentId: string | null;
}

export interface PaymentRefund {
  id: string;
  /** Our id for it; null for a refund made in the provider's own dashboard. */
  refundId: string | null;
  amountCents: Cents;
  status: Exclude<RefundStatus, "requested">;
}

/** What has happened to a payment since it was made. */
export interface PaymentHistory {
  refunds: PaymentRefund[];
  dispute: DisputeState | null;
}

export interface RefundRequest {
  refundId: string;
  paymentId: string;
  amountCents: Cents;
}

/** The provider will never make this refund, so asking again is pointless. */
export class RefundRefused extends Error {
  override readonly name = "RefundRefused";
}

export interface Payments {
  readonly isTest: boolean;
  /** Asking again for the same order gives the same session. */
  createSession(request: CheckoutRequest): Promise<CheckoutSession>;
  /** Null when this provider or account does not know the session. */
  getSession(sessionId: string): Promise<CheckoutSession | null>;
  /** Does nothing to a session that is no longer open, so read its state afterwards. */
  expireSession(sessionId: string): Promise<void>;
  getHistory(paymentId: string): Promise<PaymentHistory>;
  /** Asking again with the same `refundId` pays nothing more. */
  refund(request: RefundRequest): Promise<void>;
}
