import Stripe from "stripe";
import { ShopError } from "@/lib/domain/errors";
import { type Cents, CURRENCY } from "@/lib/domain/money/money";
import type { LineKind } from "@/lib/domain/orders/orders";
import { SECOND } from "@/lib/domain/time";
import type { StripeSettings } from "@/lib/env";
import {
  type CheckoutRequest,
  type CheckoutSession,
  type PaymentHistory,
  type Payments,
  RefundRefused,
  type RefundRequest,
} from "./payments";
import { fitToStripe } from "./stripe-lines";
import {
  feeOf,
  type PaymentHint,
  toCheckoutSession,
  toDisputeState,
  toPaymentHint,
  toPaymentRefund,
} from "./stripe-replies";

/** Stripe Tax's codes for a downloaded picture, for physical goods and for shipping. */
const TAX_CODES: Record<LineKind, string> = {
  restoration: "txcd_10501000",
  print: "txcd_99999999",
  shipping: "txcd_92010001",
};

/** Stripe's list of events takes a wildcard for one type only. */
const EVENTS_AFTER_PAYMENT = [
  "refund.created",
  "refund.updated",
  "refund.failed",
  "charge.refunded",
  "charge.dispute.created",
  "charge.dispute.updated",
  "charge.dispute.closed",
  "charge.dispute.funds_withdrawn",
  "charge.dispute.funds_reinstated",
];

/** The most that the SDK collects into one list. */
const MOST_LISTED = 10_000;

function addressOptions(apiUrl: string | undefined): Stripe.StripeConfig {
  if (!apiUrl) return {};
  const { hostname, port, protocol } = new URL(apiUrl);
  return {
    host: hostname,
    port: port || undefined,
    protocol: protocol === "http:" ? "http" : "https",
  };
}

function isInvalidRequest(error: unknown): error is Error & { code?: string } {
  return error instanceof Stripe.errors.StripeInvalidRequestError;
}

function nullIfUnknown(error: unknown): null {
  if (isInvalidRequest(error) && error.code === "resource_missing") return null;
  throw error;
}

export class StripePayments implements Payments {
  readonly isTest: boolean;
  private readonly stripe: Stripe;

  constructor(private readonly settings: StripeSettings) {
    this.isTest = !settings.isLive;
    this.stripe = new Stripe(settings.secretKey, {
      // Both attempts end before a waiting browser gives up.
      timeout: 10 * SECOND,
      maxNetworkRetries: 1,
      telemetry: false,
      ...addressOptions(settings.apiUrl),
    });
  }

  async createSession(request: CheckoutRequest): Promise<CheckoutSession> {
    const metadata = { orderId: request.orderId };
    const session = await this.stripe.checkout.sessions.create(
      {
        mode: "payment",
        ui_mode: "embedded_page",
        redirect_on_completion: "if_required",
        return_url: request.returnUrl,
        customer_email: request.customerEmail,
        client_reference_id: request.orderId,
        expires_at: Math.floor(request.expiresAt.getTime() / SECOND),
        metadata,
        payment_intent_data: { metadata },
        // Some accounts have it on by default. It makes Stripe the seller, and allows no prints.
        managed_payments: { enabled: false },
        automatic_tax: { enabled: this.settings.addsTax },
        line_items: fitToStripe(request.lines).map((line) => ({
          quantity: line.quantity,
          price_data: {
            currency: CURRENCY,
            unit_amount: line.unitCents,
            tax_behavior: "exclusive",
            product_data: { name: line.description, tax_code: TAX_CODES[line.kind] },
          },
        })),
      },
      { idempotencyKey: `checkout-${request.orderId}` },
    );
    return toCheckoutSession(session);
  }

  async getSession(sessionId: string): Promise<CheckoutSession | null> {
    const expand = ["payment_intent"];
    const { sessions } = this.stripe.checkout;
    return sessions.retrieve(sessionId, { expand }).then(toCheckoutSession, nullIfUnknown);
  }

  async expireSession(sessionId: string): Promise<void> {
    try {
      await this.stripe.checkout.sessions.expire(sessionId);
    } catch (error) {
      // Stripe refuses when the session is not open any more, as when it was just paid.
      if (!isInvalidRequest(error)) throw error;
    }
  }

  async getHistory(paymentId: string): Promise<PaymentHistory> {
    const query = { payment_intent: paymentId, limit: 100 };
    const [refunds, disputes] = await Promise.all([
      // A box that is refunded photo by photo fills more than one page.
      this.stripe.refunds.list(query).autoPagingToArray({ limit: MOST_LISTED }),
      this.stripe.disputes.list(query),
    ]);
    return { refunds: refunds.map(toPaymentRefund), dispute: toDisputeState(disputes.data) };
  }

  async refund({ refundId, paymentId, amountCents }: RefundRequest): Promise<void> {
    // Stripe forgets an idempotency key after a day, so look before asking again.
    const { refunds } = await this.getHistory(paymentId);
    if (refunds.some((refund) => refund.refundId === refundId)) return;
    try {
      await this.stripe.refunds.create(
        { payment_intent: paymentId, amount: amountCents, metadata: { refundId } },
        { idempotencyKey: `refund-${refundId}` },
      );
    } catch (error) {
      throw isInvalidRequest(error) ? new RefundRefused(error.message) : error;
    }
  }

  /** In US cents. Null until Stripe has booked it, or if it does not know the payment. */
  async getFee(paymentId: string): Promise<Cents | null> {
    const expand = ["latest_charge.balance_transaction"];
    return this.stripe.paymentIntents.retrieve(paymentId, { expand }).then(feeOf, nullIfUnknown);
  }

  /** When each payment was last refunded or disputed, over the 30 days that Stripe keeps events. */
  async listChangedPayments(): Promise<Map<string, Date>> {
    const changes = new Map<string, Date>();
    // The newest come first.
    for await (const event of this.stripe.events.list({
      types: EVENTS_AFTER_PAYMENT,
      limit: 100,
    })) {
      const hint = toPaymentHint(event);
      if (hint && "paymentId" in hint && !changes.has(hint.paymentId))
        changes.set(hint.paymentId, new Date(event.created * SECOND));
    }
    return changes;
  }

  checkKeyModes(): void {
    if (this.settings.isLive !== this.settings.publishableKey.startsWith("pk_live_")) {
      throw new Error("One key is for live payments and the other for tests");
    }
  }

  /** Checks a webhook's signature. Null for an event that the shop has no use for. */
  readEvent(body: Uint8Array, signature: string): PaymentHint | null {
    try {
      const { webhookSecret } = this.settings;
      return toPaymentHint(
        this.stripe.webhooks.constructEvent(Buffer.from(body), signature, webhookSecret),
      );
    } catch (cause) {
      throw new ShopError("invalid_request", "The webhook's signature is not valid.", { cause });
    }
  }
}
