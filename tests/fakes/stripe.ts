import { randomUUID } from "node:crypto";
import Stripe from "stripe";
import { type FakeRequest, HttpFake, json } from "./http-fake";

const SECRET_KEY = "sk_test_fake";
const WEBHOOK_SECRET = "whsec_fake";

const DIGITAL_TAX_CODES = ["txcd_10000000", "txcd_10501000"];
const TAX_CODES = [...DIGITAL_TAX_CODES, "txcd_99999999", "txcd_92010001"];
const NOT_FOR_EMBEDDED = ["success_url", "cancel_url", "payment_method_types[0]"];

const now = () => Math.floor(Date.now() / 1000);
const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`;

function invalid(message: string, status = 400, code?: string) {
  return json({ error: { type: "invalid_request_error", message, code } }, status);
}

/** Metadata takes 50 keys of 40 characters, with values of 500. */
function findOversized(form: Record<string, string>) {
  const metadata = Object.entries(form).flatMap(([name, value]) => {
    const [, owner, key] = name.match(/^(.*metadata\]?)\[(.*)\]$/) ?? [];
    return owner ? { name, owner, key, value } : [];
  });
  if (form.client_reference_id?.length > 200) return "client_reference_id";
  return metadata.find(
    ({ owner, key, value }) =>
      key.length > 40 ||
      value.length > 500 ||
      metadata.filter((other) => other.owner === owner).length > 50,
  )?.name;
}

function pageOf(items: { id: string }[], query: URLSearchParams, size: number) {
  const start = items.findIndex(({ id }) => id === query.get("starting_after")) + 1;
  const end = start + size;
  return json({ object: "list", data: items.slice(start, end), has_more: end < items.length });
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

interface Dispute {
  id: string;
  payment_intent: string;
  status: string;
  is_charge_refundable: boolean;
}

/**
 * Checkout Sessions, refunds and disputes, with Stripe's idempotency and signed events. The account
 * has Managed Payments on by default.
 */
export class FakeStripe extends HttpFake {
  readonly sessions = new Map<string, Session>();
  readonly refunds: {
    id: string;
    payment_intent: string;
    amount: number;
    status: string;
    metadata: object;
  }[] = [];
  readonly disputes: Dispute[] = [];
  /** Whether Stripe Tax has been set up. */
  hasTaxOrigin = true;
  /** This customer's checkouts are never answered. */
  hangsFor = "";
  /** Newest first, whether or not a webhook is sent for them. */
  private readonly events: { id: string; type: string; created: number; data: object }[] = [];
  private readonly answered = new Map<string, { form: string; response: Response }>();

  /** By payment. Stripe books a fee some time after the charge. */
  readonly fees = new Map<string, number>();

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
    this.record("refund.created", refund);
    return refund;
  }

  /** Opens the payment's dispute, or moves it on. A `warning_` status is an inquiry. */
  dispute(paymentId: string, status: string) {
    const known = this.disputes.find((other) => other.payment_intent === paymentId);
    const state = { status, is_charge_refundable: /^(warning_|won)/.test(status) };
    const dispute = Object.assign(known ?? { id: newId("dp"), payment_intent: paymentId }, state);
    if (!known) this.disputes.push(dispute);
    this.record(`charge.dispute.${known ? "updated" : "created"}`, dispute);
    return dispute;
  }

  private record(type: string, object: object) {
    this.events.unshift({
      id: newId("evt"),
      type,
      created: now(),
      data: { object: { ...object } },
    });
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
    if (new URLSearchParams(form).get("customer_email") === this.hangsFor)
      return new Promise<never>(() => {});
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
    const limit = Number(searchParams.get("limit") ?? 10);
    if (limit > 100) return invalid("limit must be at most 100");
    if (pathname === "/v1/refunds")
      return pageOf(this.refunds.filter(isOfPayment), searchParams, limit);
    if (pathname === "/v1/disputes")
      return json({ object: "list", data: this.disputes.filter(isOfPayment) });
    if (pathname === "/v1/events") return this.listEvents(searchParams);
    if (pathname.startsWith("/v1/payment_intents/"))
      return this.describePayment(pathname.split("/")[3], searchParams);
    const session = this.sessions.get(pathname.replace("/v1/checkout/sessions/", ""));
    return session ? json(session) : invalid("No such object", 404, "resource_missing");
  }

  private describePayment(id: string, query: URLSearchParams) {
    if (query.get("expand[0]") !== "latest_charge.balance_transaction")
      return json({ id, latest_charge: "ch_1" });
    const fee = this.fees.get(id);
    const booking = fee === undefined ? null : { fee, currency: "usd", exchange_rate: null };
    return json({ id, latest_charge: { balance_transaction: booking } });
  }

  /** In pages smaller than any limit, as Stripe may. */
  private listEvents(query: URLSearchParams) {
    const types = [...query].filter(([name]) => name.startsWith("types[")).map(([, type]) => type);
    if (types.length > 20 || types.some((type) => type.includes("*"))) return invalid("Bad types");
    const matching = this.events.filter(({ type }) => types.includes(type));
    return pageOf(matching, query, 2);
  }

  private write(pathname: string, form: Record<string, string>) {
    const oversized = findOversized(form);
    if (oversized) return invalid(`${oversized} is over its limit`);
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
    if (Number(form.expires_at) > now() + 24 * 60 * 60) return invalid("expires_at is too late");
    const unknown = NOT_FOR_EMBEDDED.find((name) => name in form);
    if (unknown) return invalid(`Received unknown parameter: ${unknown}`);
    if (form["automatic_tax[enabled]"] === "true" && !this.hasTaxOrigin)
      return invalid("Automatic tax needs a head office address");
    const isManaged = form["managed_payments[enabled]"] !== "false";

    let total = 0;
    for (let line = 0; form[`line_items[${line}][quantity]`]; line++) {
      const unitAmount = Number(form[`line_items[${line}][price_data][unit_amount]`]);
      if (line >= 100) return invalid("line_items can hold at most 100 items");
      if (!Number.isInteger(unitAmount) || unitAmount < 0) return invalid("Bad line item");
      const taxCode = form[`line_items[${line}][price_data][product_data][tax_code]`];
      if (taxCode && !TAX_CODES.includes(taxCode)) return invalid("No such tax code");
      if (isManaged && !DIGITAL_TAX_CODES.includes(taxCode))
        return invalid("Managed Payments needs an eligible tax code for each product");
      total += unitAmount * Number(form[`line_items[${line}][quantity]`]);
    }
    if (total < 50) return invalid("The total must be at least $0.50", 400, "amount_too_small");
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
    const refunded = this.refundsOf(form.payment_intent)
      .filter(({ status }) => status !== "failed")
      .reduce((total, refund) => total + refund.amount, 0);
    const dispute = this.disputes.find((other) => other.payment_intent === form.payment_intent);
    if (dispute && !dispute.is_charge_refundable)
      return invalid("The charge has been disputed", 400, "charge_disputed");
    if (!session || refunded + Number(form.amount) > session.amount_total)
      return invalid("The refund exceeds the payment");
    return json(
      this.refund(form.payment_intent, Number(form.amount), {
        refundId: form["metadata[refundId]"],
      }),
    );
  }
}
