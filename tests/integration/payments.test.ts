import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { mails, restorations } from "@/db/schema";
import { ago, DAY } from "@/lib/domain/time";
import { LocalSmtp } from "../fakes/smtp";
import { FakeStripe } from "../fakes/stripe";
import { ADDRESS } from "../harness/photos";
import { Shop } from "../harness/shop";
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

const notify = (type: string, object: object) => stripe.sendEvent(shop.url, type, object);
const printOf = (restorationId: string, fields = {}) => ({
  restorationId,
  productSku: "GLOBAL-PHO-4X6",
  copies: 1,
  ...ADDRESS,
  ...fields,
});

describe("opening a checkout", () => {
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
      form: { customer_email: customer.email },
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

  test("prints get no discount, and a surcharge is added once per recipient", async () => {
    const { customer, ids } = await paidOrder(2);
    for (const id of ids)
      await customer.data(
        "POST",
        "/cart/print",
        printOf(id, { countryCode: "au", copies: 2, pricePerCopy: 0.01 }),
      );
    const { sessionId, order } = await customer.checkOut();
    expect(order).toMatchObject({ subtotal: 40, discountAmount: 0, shipping: 6.5, total: 46.5 });
    expect(stripe.sessions.get(sessionId)!.amount_total).toBe(4650);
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
    await customer.data("POST", "/cart/add", { restorationId: later });
    await stripe.payAndNotify(shop.url, sessionId, { tax: 160 });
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

    await shop.restart(async (db) => {
      const [warning] = await db
        .update(mails)
        .set({ sentAt: ago(8 * DAY) })
        .where(eq(mails.userId, customer.id))
        .returning();
      await db
        .update(restorations)
        .set({ createdAt: ago(40 * DAY), retentionMailId: warning.id })
        .where(eq(restorations.userId, customer.id));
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

    await shop.restart(async (db) => {
      smtp.isDown = false;
      // A send that the kill cut off holds its mail for two minutes, which this skips.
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
    const dispute = { id: "dp_1", payment_intent: paymentId, status: "needs_response" };
    stripe.disputes.push(dispute);
    await notify("charge.dispute.created", dispute);
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual(["disputed", true]);

    dispute.status = outcome;
    await notify("charge.dispute.closed", dispute);
    expect([await statusOfOrder(), await customer.isPaid(ids[0])]).toEqual([status, isPaid]);
    expect((await fetch(share.url)).status).toBe(isPaid ? 200 : 404);
  });
});
