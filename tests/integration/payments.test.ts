import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { mails, photos } from "@/db/schema";
import { ago, DAY } from "@/lib/domain/time";
import { LocalSmtp } from "../fakes/smtp";
import { FakeStripe } from "../fakes/stripe";
import type { Client } from "../harness/client";
import { ADDRESS, smallPhoto } from "../harness/photos";
import { ADMIN_EMAIL, PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

let stripe: FakeStripe;
let smtp: LocalSmtp;
let shop: Shop;

beforeAll(async () => {
  [stripe, smtp] = await Promise.all([new FakeStripe().start(), new LocalSmtp().start()]);
  shop = await Shop.start({
    ...stripe.variables,
    ...smtp.variables,
    SHIPPING_SURCHARGES: "AU:6.50",
    UNPAID_RETENTION_DAYS: "30",
  });
});
afterAll(() => Promise.all([shop?.stop(), stripe?.stop(), smtp?.stop()]));

async function openCheckout(photoCount = 1) {
  const customer = await shop.register();
  const ids = await Promise.all(Array.from({ length: photoCount }, () => customer.restore()));
  const { sessionId, order } = await customer.checkOut(...ids);
  const statusOfOrder = async () => (await customer.data("GET", `/orders/${order.id}`)).status;
  return { customer, ids, sessionId, order, statusOfOrder };
}

async function paidOrder(photoCount = 1) {
  const checkout = await openCheckout(photoCount);
  return { ...checkout, paymentId: await stripe.payAndNotify(shop.url, checkout.sessionId) };
}

/** Hands the AI result to an artist, and has the proof delivered. */
async function handOff(customer: Client, aiId: string): Promise<string> {
  const { id } = await customer.data("POST", `/studio/${aiId}/artist`, {});
  const form = new FormData();
  form.set("file", new File([new Uint8Array(await smallPhoto())], "proof.jpg"));
  const admin = await shop.admin();
  await admin.succeed("POST", `/admin/restorations/${id}/upload-human-result`, form);
  return id;
}

const notify = (type: string, object: object) => stripe.sendEvent(shop.url, type, object);
const printOf = (restorationId: string, fields = {}) => ({
  restorationId,
  productSku: "GLOBAL-PHO-4X6",
  copies: 1,
  ...ADDRESS,
  ...fields,
});

describe("opening a checkout", () => {
  // Started first and read last, so that the other cases run while Stripe keeps silent.
  let unanswered: Promise<unknown>;
  beforeAll(async () => {
    const customer = await shop.register();
    await customer.data("POST", "/cart/add", { restorationId: await customer.restore() });
    stripe.hangsFor = customer.email;
    unanswered = fetch(`${shop.url}/api/payments/create-checkout-session`, {
      method: "POST",
      headers: { Authorization: `Bearer ${customer.login!.accessToken}` },
      // When the shop's own pages give up.
      signal: AbortSignal.timeout(30_000),
    }).then((response) => response.json(), String);
  });

  test("charges the stored cart with its discount, whatever the browser says", async () => {
    const { customer } = await openCheckout(5);
    const tampered = {
      totalAmount: 0.01,
      cartItems: [{ price: 0.01 }],
      printItems: [],
      customerEmail: "other@example.com",
    };
    const { sessionId, clientSecret } = await customer.succeed(
      "POST",
      "/payments/create-checkout-session",
      tampered,
    );

    const session = stripe.sessions.get(sessionId)!;
    expect(session).toMatchObject({
      amount_total: 7496,
      currency: "usd",
      client_secret: clientSecret,
      form: { customer_email: customer.email, "managed_payments[enabled]": "false" },
    });
    expect((await customer.data("GET", "/cart")).total).toBe(74.96);
    expect((await customer.data("GET", "/pricing?mode=ai&count=5")).finalPrice).toBe(74.96);
  });

  test("a double click opens one", async () => {
    const customer = await shop.register();
    await customer.data("POST", "/cart/add", { restorationId: await customer.restore() });
    const checkouts = await Promise.all([
      customer.checkOut(),
      customer.checkOut(),
      customer.checkOut(),
    ]);
    expect(new Set(checkouts.map(({ sessionId }) => sessionId)).size).toBe(1);
  });

  test("a second tab closes the first, so one photo cannot be paid for twice", async () => {
    const { customer, sessionId } = await openCheckout();
    const second = await customer.checkOut(await customer.restore());
    expect(() => stripe.pay(sessionId)).toThrow("expired");
    expect(second.order.total).toBe(35.98);
  });

  test("adding a photo ends the old price, but adding what is there already does not", async () => {
    const { customer, ids, sessionId, statusOfOrder } = await openCheckout();
    expect((await customer.call("POST", "/cart/add", { restorationId: ids[0] })).status).toBe(409);
    expect(await statusOfOrder()).toBe("pending");
    await customer.data("POST", "/cart/add", { restorationId: await customer.restore() });
    expect(() => stripe.pay(sessionId)).toThrow("expired");
  });

  test("a reload after paying is told so, and not that the checkout failed", async () => {
    const { customer, sessionId, order } = await openCheckout();
    stripe.pay(sessionId);
    expect(await customer.call("POST", "/payments/create-checkout-session")).toMatchObject({
      code: "already_paid",
      message: `We have received your payment for order ${order.number}.`,
    });
  });

  test("a payment that got there first is settled instead of asked for again", async () => {
    const { customer, ids, sessionId } = await openCheckout();
    stripe.pay(sessionId);
    const second = await customer.checkOut(await customer.restore());
    expect(second.order.total).toBe(19.99);
    expect(await customer.isPaid(ids[0])).toBe(true);
  });

  test("removing a line or deleting its photo ends the old price", async () => {
    const { customer, ids, sessionId } = await openCheckout(3);
    const { items } = await customer.data("GET", "/cart");
    await customer.data("DELETE", `/cart/item/${items[0].id}`);
    expect(() => stripe.pay(sessionId)).toThrow("expired");

    const second = await customer.checkOut();
    await customer.data("DELETE", `/photos/restore/${ids[1]}`);
    expect(() => stripe.pay(second.sessionId)).toThrow("expired");
    expect((await customer.checkOut()).order.total).toBe(19.99);
  });

  test("says so when Stripe is down, and works once it is back", async () => {
    const customer = await shop.register();
    await customer.data("POST", "/cart/add", { restorationId: await customer.restore() });
    stripe.isDown = true;
    const reply = await customer.call("POST", "/payments/create-checkout-session");
    stripe.isDown = false;
    expect(reply).toMatchObject({
      status: 503,
      message: expect.stringMatching(/payment provider/),
    });
    expect((await customer.checkOut()).order.total).toBe(19.99);
  });

  test("prints get no discount, a surcharge comes once per recipient, and each has its tax code", async () => {
    const { customer, ids } = await paidOrder(2);
    for (const id of ids)
      await customer.data(
        "POST",
        "/cart/print",
        printOf(id, { countryCode: "au", postalOrZipCode: "2000", copies: 2, pricePerCopy: 0.01 }),
      );
    const { sessionId, order } = await customer.checkOut();
    expect(order).toMatchObject({ subtotal: 40, discountAmount: 0, shipping: 6.5, total: 46.5 });
    expect(stripe.sessions.get(sessionId)!.amount_total).toBe(4650);

    const withPhoto = await customer.checkOut(await customer.restore());
    const { form } = stripe.sessions.get(withPhoto.sessionId)!;
    expect(
      [0, 1, 3].map((line) => form[`line_items[${line}][price_data][product_data][tax_code]`]),
    ).toEqual(["txcd_10501000", "txcd_99999999", "txcd_92010001"]);
  });

  test("a Stripe that never answers is named before the browser gives up", async () => {
    expect(await unanswered).toMatchObject({ message: expect.stringMatching(/payment provider/) });
  });
});

describe("settling", () => {
  test("the same event twice at once, racing the success page, settles once", async () => {
    const { customer, ids } = await paidOrder();
    await customer.data("POST", "/cart/print", printOf(ids[0]));
    const { sessionId, order } = await customer.checkOut();
    stripe.pay(sessionId);
    const event = () => notify("checkout.session.completed", { id: sessionId });
    const answers = await Promise.all([
      event(),
      event(),
      customer.fetch("POST", "/payments/confirm", { sessionId }),
      event(),
    ]);

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    const settled = await customer.orderWhen(
      order.id,
      ({ prints }) => prints[0].status === "submitted",
    );
    expect(settled).toMatchObject({ status: "paid", refunded: 0, prints: { length: 1 } });
    await smtp.waitForMail(customer.email, new RegExp(order.number));
    expect(smtp.mailsTo(customer.email, new RegExp(order.number))).toHaveLength(1);
  });

  test("nothing unlocks on a bad signature, an event's own word, the success page or test-pay", async () => {
    const { customer, ids, sessionId } = await openCheckout();
    const claim = { id: sessionId, payment_status: "paid" };
    expect(
      (await stripe.sendEvent(shop.url, "checkout.session.completed", claim, "whsec_wrong")).status,
    ).toBe(400);
    await notify("checkout.session.completed", claim);
    expect((await customer.data("POST", "/payments/confirm", { sessionId })).status).toBe(
      "pending",
    );
    expect((await customer.call("POST", "/payments/test-pay", { sessionId })).status).toBe(404);
    expect(await customer.isPaid(ids[0])).toBe(false);
  });

  test("only what was bought leaves the cart, and a late expiry changes nothing", async () => {
    const { customer, sessionId, statusOfOrder } = await openCheckout();
    const later = await customer.restore();
    stripe.pay(sessionId, { tax: 160 });
    await customer.data("POST", "/cart/add", { restorationId: later });
    await notify("checkout.session.expired", { id: sessionId });

    expect(await statusOfOrder()).toBe("paid");
    expect((await customer.data("GET", "/cart")).items).toMatchObject([{ restorationId: later }]);
    expect(await customer.isPaid(later)).toBe(false);
    const receipt = await smtp.waitForMail(customer.email, /receipt/);
    for (const body of [receipt.text, receipt.html])
      expect(body).toMatch(/Tax: \$1\.60[^]*Total paid: \$21\.59/);
  });

  test.each([
    [true, "paid"],
    [false, "failed"],
  ])("a delayed payment delivers only once the bank agrees (%s)", async (hasSucceeded, status) => {
    const { customer, ids, sessionId, statusOfOrder } = await openCheckout();
    stripe.pay(sessionId, { isDelayed: true });
    await notify("checkout.session.completed", { id: sessionId });
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual([
      "awaiting_payment",
      false,
    ]);
    expect((await customer.call("POST", "/cart/add", { restorationId: ids[0] })).message).toMatch(
      /waiting for your bank/,
    );

    stripe.finishDelayedPayment(sessionId, hasSucceeded);
    await notify(`checkout.session.async_payment_${hasSucceeded ? "succeeded" : "failed"}`, {
      id: sessionId,
    });
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual([status, hasSucceeded]);
  });

  test("a photo outlasts the retention period while its payment is delayed", async () => {
    const { customer, ids, sessionId } = await openCheckout();
    const unpaid = await customer.restore();
    stripe.pay(sessionId, { isDelayed: true });
    await notify("checkout.session.completed", { id: sessionId });

    await shop.sweep(async (db) => {
      const [warning] = await db
        .update(mails)
        .set({ sentAt: ago(8 * DAY) })
        .where(eq(mails.userId, customer.id))
        .returning();
      await db
        .update(photos)
        .set({ createdAt: ago(40 * DAY), retentionMailId: warning.id })
        .where(eq(photos.userId, customer.id));
    });
    await waitFor("the unpaid photo to go", () => shop.storedFiles(unpaid).length === 0);
    expect(await customer.data("GET", "/photos/history")).toMatchObject([{ id: ids[0] }]);
  });

  test("an expired session reaches the order, and the cart stays", async () => {
    const { customer, sessionId, statusOfOrder } = await openCheckout();
    stripe.sessions.get(sessionId)!.status = "expired";
    await notify("checkout.session.expired", { id: sessionId });
    expect(await statusOfOrder()).toBe("expired");
    expect((await customer.checkOut()).sessionId).not.toBe(sessionId);
  });

  test("a photo deleted before its payment arrived is refunded at its discounted price", async () => {
    const { customer, ids, sessionId, order } = await openCheckout(2);
    const paymentId = stripe.pay(sessionId, { isDelayed: true });
    await notify("checkout.session.completed", { id: sessionId });
    await customer.data("DELETE", `/photos/restore/${ids[0]}`);
    stripe.finishDelayedPayment(sessionId, true);
    await notify("checkout.session.async_payment_succeeded", { id: sessionId });

    await customer.orderWhen(order.id, ({ status }) => status === "partially_refunded");
    expect(stripe.refundsOf(paymentId)).toMatchObject([{ amount: 1799 }]);
    expect(await customer.isPaid(ids[1])).toBe(true);
  });

  test("a payment of the wrong amount unlocks nothing and is returned", async () => {
    const { customer, ids, sessionId, order } = await openCheckout();
    Object.assign(stripe.sessions.get(sessionId)!, { amount_subtotal: 100, amount_total: 100 });
    await stripe.payAndNotify(shop.url, sessionId);
    expect(
      (await customer.orderWhen(order.id, ({ status }) => status === "refunded")).refunded,
    ).toBe(1);
    expect(await customer.isPaid(ids[0])).toBe(false);
  });

  test("a lost webhook and a mail outage both catch up, and neither fails the purchase", async () => {
    smtp.isDown = true;
    const mailless = await paidOrder();
    expect(await mailless.statusOfOrder()).toBe("paid");
    await waitFor("a refused mail", () => smtp.refusals > 0);
    const silent = await openCheckout();
    stripe.pay(silent.sessionId);

    await shop.sweep(async (db) => {
      smtp.isDown = false;
      // A send that is under way holds its mail for two minutes, which this skips.
      await db.update(mails).set({ heldUntil: null });
    });
    await smtp.waitForMail(mailless.customer.email, /receipt/);
    await silent.customer.orderWhen(silent.order.id, ({ status }) => status === "paid");
  });
});

describe("after payment", () => {
  test("a refund in Stripe's dashboard locks the photo once it is whole", async () => {
    const { customer, ids, paymentId, statusOfOrder } = await paidOrder();
    await notify("refund.created", stripe.refund(paymentId, 500));
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual([
      "partially_refunded",
      true,
    ]);

    const rest = stripe.refund(paymentId, 1499);
    await Promise.all([
      notify("refund.created", rest),
      notify("charge.refunded", { payment_intent: paymentId }),
    ]);
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual(["refunded", false]);
    expect(
      (await customer.fetch("HEAD", `/photos/preview/${ids[0]}`)).headers.get(
        "content-disposition",
      ),
    ).toContain("_watermarked");
    await waitFor("one mail per refund", () => smtp.mailsTo(customer.email, /refund/).length === 2);
  });

  test("an old refund does not lock a photo that was bought again", async () => {
    const { customer, ids, paymentId } = await paidOrder();
    const refund = stripe.refund(paymentId, 1999);
    await notify("refund.created", refund);
    await stripe.payAndNotify(shop.url, (await customer.checkOut(ids[0])).sessionId);
    await notify("refund.updated", refund);
    expect(await customer.isPaid(ids[0])).toBe(true);
  });

  test.each([
    ["won", "paid", true],
    ["lost", "dispute_lost", false],
  ])("a dispute that is %s leaves the order %s", async (outcome, status, isPaid) => {
    const { customer, ids, paymentId, statusOfOrder } = await paidOrder();
    const { share } = await customer.data("PUT", `/studio/${ids[0]}/share`);
    await notify("charge.dispute.created", stripe.dispute(paymentId, "needs_response"));
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual(["disputed", true]);

    await notify("charge.dispute.closed", stripe.dispute(paymentId, outcome));
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual([status, isPaid]);
    expect((await fetch(share.url)).status).toBe(isPaid ? 200 : 404);
  });

  test("a card inquiry can be refunded, and a chargeback cannot", async () => {
    const admin = await shop.admin();
    const { customer, order, paymentId, statusOfOrder } = await paidOrder();
    const refund = () => admin.call("POST", `/admin/orders/${order.id}/refund`, {});
    await notify("charge.dispute.created", stripe.dispute(paymentId, "needs_response"));
    expect((await refund()).status).toBe(409);

    await notify("charge.dispute.updated", stripe.dispute(paymentId, "warning_needs_response"));
    expect(await statusOfOrder()).toBe("disputed");
    expect((await refund()).data).toEqual({ amount: 19.99 });
    await customer.orderWhen(order.id, ({ status }) => status === "refunded");
  });

  test("an artist's job locks when its credit goes back, and the difference unlocks it", async () => {
    const { customer, ids, paymentId } = await paidOrder();
    const jobId = await handOff(customer, ids[0]);
    const first = await customer.checkOut(jobId);
    await stripe.payAndNotify(shop.url, first.sessionId);
    expect([first.order.total, await customer.isPaid(jobId)]).toEqual([15, true]);

    await notify("refund.created", stripe.refund(paymentId, 1999));
    expect(await customer.isPaid(jobId)).toBe(false);
    expect((await smtp.waitForMail(customer.email, /locked again/)).text).toContain("$15.00");
    await smtp.waitForMail(ADMIN_EMAIL, new RegExp(`${first.order.number} has lost its credit`));

    const second = await customer.checkOut(jobId);
    expect(second.order).toMatchObject({ credit: 15, total: 19.99 });
    await stripe.payAndNotify(shop.url, second.sessionId);
    expect(await customer.isPaid(jobId)).toBe(true);
  });

  test("a credit that went back while the bank decided does not buy the job", async () => {
    const { customer, ids, paymentId } = await paidOrder();
    const jobId = await handOff(customer, ids[0]);
    const { sessionId } = await customer.checkOut(jobId);
    stripe.pay(sessionId, { isDelayed: true });
    await notify("checkout.session.completed", { id: sessionId });
    await notify("charge.dispute.closed", stripe.dispute(paymentId, "lost"));

    stripe.finishDelayedPayment(sessionId, true);
    await notify("checkout.session.async_payment_succeeded", { id: sessionId });
    expect(await customer.isPaid(jobId)).toBe(false);
    expect((await customer.checkOut(jobId)).order.total).toBe(19.99);
  });

  test("lost refund and dispute webhooks are made up for, and a receipt keeps its names", async () => {
    const [refunded, lost, renamed] = await Promise.all([paidOrder(), paidOrder(), paidOrder()]);
    stripe.refund(refunded.paymentId, 1999);
    stripe.dispute(lost.paymentId, "needs_response");
    stripe.dispute(lost.paymentId, "lost");
    await renamed.customer.succeed("PUT", "/auth/profile", { lastName: "Married" });
    shop.variables.BUSINESS_NAME = "New Owners Ltd";
    await shop.sweep();

    for (const [{ customer, order, ids }, status] of [
      [refunded, "refunded"],
      [lost, "dispute_lost"],
    ] as const) {
      await customer.orderWhen(order.id, (current) => current.status === status);
      expect(await customer.isPaid(ids[0])).toBe(false);
    }
    expect(await renamed.customer.data("GET", `/orders/${renamed.order.id}`)).toMatchObject({
      buyer: { name: "Test Customer", email: renamed.customer.email },
      seller: ["Heirloom"],
    });
  });

  test("a deleted account's name leaves its receipts", async () => {
    const { customer, order } = await paidOrder();
    await customer.succeed("DELETE", "/account", { confirmation: PASSWORD });
    expect((await (await shop.admin()).data("GET", `/admin/orders/${order.id}`)).buyer).toBeNull();
  });
});
