import { randomUUID } from "node:crypto";
import Stripe from "stripe";
import { type FakeRequest, HttpFake, json } from "./http-fake";

const SECRET_KEY = "sk_test_fake";
const WEBHOOK_SECRET = "whsec_fake";

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`;

function invalid(message: string, status = 400, code?: string) {
  return json({ error: { type: "invalid_request_error", message, code } }, status);
}

interface Session {
  id: string;
  client_secret: string;
  status: string;
  payment_status: string;
  currency: string;
  amount_subtotal: number;
  amount_total: number;
  payment_intent: { id: string; status: string } | null;
  /** What the shop sent to create it. */
  form: Record<string, string>;
}

/** Checkout Sessions, refunds and disputes, with Stripe's idempotency and signed events. */
export class FakeStripe extends HttpFake {
  readonly sessions = new Map<string, Session>();
  readonly refunds: {
    id: string;
    payment_intent: string;
    amount: number;
    status: string;
    metadata: object;
  }[] = [];
  readonly disputes: { id: string; payment_intent: string; status: string }[] = [];
  private readonly answered = new Map<string, { form: string; response: Response }>();

  get variables() {
    return {
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_PUBLISHABLE_KEY: "pk_test_fake",
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: this.url,
    };
  }

  /** What the customer's card does. Returns the payment's id. */
  pay(sessionId: string, { isDelayed = false, tax = 0 } = {}) {
    const session = this.sessions.get(sessionId)!;
    if (session.status !== "open") throw new Error(`The session is ${session.status}`);
    session.status = "complete";
    session.payment_status = isDelayed ? "unpaid" : "paid";
    session.amount_total += tax;
    session.payment_intent = { id: newId("pi"), status: isDelayed ? "processing" : "succeeded" };
    return session.payment_intent.id;
  }

  finishDelayedPayment(sessionId: string, hasSucceeded: boolean) {
    const session = this.sessions.get(sessionId)!;
    session.payment_status = hasSucceeded ? "paid" : "unpaid";
    session.payment_intent!.status = hasSucceeded ? "succeeded" : "requires_payment_method";
  }

  /** Also what the owner can do in Stripe's dashboard. */
  refund(paymentId: string, amount: number, metadata = {}) {
    const refund = {
      id: newId("re"),
      payment_intent: paymentId,
      amount,
      status: "succeeded",
      metadata,
    };
    this.refunds.push(refund);
    return refund;
  }

  refundsOf(paymentId: string) {
    return this.refunds.filter((refund) => refund.payment_intent === paymentId);
  }

  sendEvent(shopUrl: string, type: string, object: object, secret = WEBHOOK_SECRET) {
    const payload = JSON.stringify({ id: "evt_fake", object: "event", type, data: { object } });
    const signature = new Stripe(SECRET_KEY).webhooks.generateTestHeaderString({ payload, secret });
    return fetch(`${shopUrl}/api/payments/webhook`, {
      method: "POST",
      body: payload,
      headers: { "Stripe-Signature": signature },
    });
  }

  async payAndNotify(shopUrl: string, sessionId: string, options?: { tax?: number }) {
    const paymentId = this.pay(sessionId, options);
    const response = await this.sendEvent(shopUrl, "checkout.session.completed", { id: sessionId });
    if (!response.ok) throw new Error(`The webhook failed: ${await response.text()}`);
    return paymentId;
  }

  protected answer(request: FakeRequest) {
    if (request.headers.authorization !== `Bearer ${SECRET_KEY}`)
      return invalid("Invalid API key", 401);
    if (request.method === "GET") return this.read(request.url);

    const key = String(request.headers["idempotency-key"] ?? randomUUID());
    const form = request.body.toString();
    const earlier = this.answered.get(key);
    if (earlier && earlier.form !== form)
      return json({ error: { type: "idempotency_error", message: "Key reused" } }, 400);
    const response =
      earlier?.response ??
      this.write(request.url.pathname, Object.fromEntries(new URLSearchParams(form)));
    this.answered.set(key, { form, response });
    return response.clone();
  }

  private read({ pathname, searchParams }: URL) {
    const isOfPayment = (item: { payment_intent: string }) =>
      item.payment_intent === searchParams.get("payment_intent");
    if (pathname === "/v1/refunds")
      return json({ object: "list", data: this.refunds.filter(isOfPayment) });
    if (pathname === "/v1/disputes")
      return json({ object: "list", data: this.disputes.filter(isOfPayment) });
    if (pathname === "/v1/checkout/sessions") return json({ object: "list", data: [] });
    const session = this.sessions.get(pathname.replace("/v1/checkout/sessions/", ""));
    return session ? json(session) : invalid("No such object", 404, "resource_missing");
  }

  private write(pathname: string, form: Record<string, string>) {
    if (pathname === "/v1/checkout/sessions") return this.createSession(form);
    if (pathname === "/v1/refunds") return this.createRefund(form);
    const session = this.sessions.get(
      pathname.match(/^\/v1\/checkout\/sessions\/(\w+)\/expire$/)?.[1] ?? "",
    );
    if (session?.status !== "open") return invalid("Only an open session can be expired");
    session.status = "expired";
    return json(session);
  }

  private createSession(form: Record<string, string>) {
    if (form.ui_mode !== "embedded_page" || form.mode !== "payment") return invalid("Bad mode");
    if (!form.return_url.includes("{CHECKOUT_SESSION_ID}")) return invalid("Bad return_url");
    if (Number(form.expires_at) < Date.now() / 1000 + 30 * 60)
      return invalid("expires_at is too soon");

    let total = 0;
    for (let line = 0; form[`line_items[${line}][quantity]`]; line++) {
      const unitAmount = Number(form[`line_items[${line}][price_data][unit_amount]`]);
      if (!Number.isInteger(unitAmount) || unitAmount < 0 || line >= 100)
        return invalid("Bad line item");
      total += unitAmount * Number(form[`line_items[${line}][quantity]`]);
    }
    const id = newId("cs_test");
    const amounts = {
      currency: form["line_items[0][price_data][currency]"],
      amount_subtotal: total,
      amount_total: total,
    };
    const session = {
      id,
      client_secret: `${id}_secret`,
      status: "open",
      payment_status: "unpaid",
      payment_intent: null,
      ...amounts,
      form,
    };
    this.sessions.set(id, session);
    return json(session);
  }

  private createRefund(form: Record<string, string>) {
    const session = [...this.sessions.values()].find(
      (other) => other.payment_intent?.id === form.payment_intent,
    );
    const refunded = this.refundsOf(form.payment_intent).reduce(
      (total, refund) => total + refund.amount,
      0,
    );
    if (!session || refunded + Number(form.amount) > session.amount_total)
      return invalid("The refund exceeds the payment");
    return json(
      this.refund(form.payment_intent, Number(form.amount), {
        refundId: form["metadata[refundId]"],
      }),
    );
  }
}
