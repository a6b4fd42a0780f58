import { eq } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { coupons, photos } from "@/db/schema";
import { sum } from "@/lib/domain/numbers";
import type { Cart } from "@/lib/domain/replies/cart";
import type { ProfitReport } from "@/lib/domain/replies/money";
import { HOUR } from "@/lib/domain/time";
import { addToTally } from "@/lib/use-cases/tallies";
import { FakeProdigi } from "../fakes/prodigi";
import { FakeStripe } from "../fakes/stripe";
import type { Client } from "../harness/client";
import { ADDRESS, smallPhoto } from "../harness/photos";
import { PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

let lab: FakeProdigi;
let stripe: FakeStripe;
let shop: Shop;
let admin: Client;

beforeAll(async () => {
  [lab, stripe] = await Promise.all([new FakeProdigi().start(), new FakeStripe().start()]);
  shop = await Shop.start({
    ...lab.variables,
    ...stripe.variables,
    SHIPPING_SURCHARGES: "AU:6.50",
  });
  admin = await shop.admin();
});
afterAll(() => Promise.all([shop?.stop(), lab?.stop(), stripe?.stop()]));
afterEach(() => setPrices({}));

/** Whatever is not named goes back to its default. */
async function setPrices(changes: object) {
  const { revision, defaults } = await admin.data("GET", "/admin/prices");
  return admin.call("PUT", "/admin/prices", { revision, prices: { ...defaults, ...changes } });
}

const makeCoupon = (code: string, terms: object) =>
  admin.data("POST", "/admin/coupons", { code, ...terms });
const enter = (customer: Client, code: string) => customer.call("PUT", "/cart/coupon", { code });
const addPrint = (customer: Client, restorationId: string, fields: object = {}) =>
  customer.call("POST", "/cart/print", {
    restorationId,
    productSku: "GLOBAL-PHO-4X6",
    copies: 1,
    ...ADDRESS,
    ...fields,
  });

const messagesOf = ({ notices }: Cart) => notices.map(({ message }) => message);

async function customerWithPhoto(fields?: object) {
  const customer = await shop.register(fields);
  const id = await customer.restore();
  await customer.data("POST", "/cart/add", { restorationId: id });
  return { customer, id };
}

async function pay(customer: Client, tax = 0) {
  const { sessionId, order } = await customer.checkOut();
  if (order.total === 0) return customer.data("POST", "/payments/place-free-order", { sessionId });
  const paymentId = stripe.pay(sessionId, { tax });
  return { ...(await customer.data("POST", "/payments/confirm", { sessionId })), paymentId };
}

describe("prices", () => {
  test("pages and API quote a change at once, and it is audited", async () => {
    const { customer, id } = await customerWithPhoto();
    const { revision, defaults } = await admin.data("GET", "/admin/prices");
    expect(defaults.surcharges).toEqual({ AU: 6.5 });
    await setPrices({
      restorations: { ai: 4.5, human: 34.99 },
      batchDiscounts: [{ fromCount: 4, percent: 50 }],
      prints: { ...defaults.prints, "GLOBAL-PHO-4X6": null },
    });

    expect(await shop.visitor().data("GET", "/pricing?count=4")).toMatchObject({ finalPrice: 9 });
    expect((await customer.data("GET", `/photos/restoration/${id}`)).price).toBe(4.5);
    const page = async (path: string) => (await fetch(shop.url + path)).text();
    expect(await page("/faq")).toMatch(/is \$4\.50 a photo.*50% from 4 photos/);
    expect(await page("/login")).toContain("$4.50");
    expect((await addPrint(customer, id)).message).toContain("is not on sale");

    const { entries } = await admin.succeed("GET", "/admin/audit?action=shop.price");
    expect(entries).toContainEqual(
      expect.objectContaining({ detail: "AI restoration: $19.99 to $4.50" }),
    );
    expect(
      (await admin.call("PUT", "/admin/prices", { revision, prices: defaults })).message,
    ).toContain("another window");
  });

  test("a change closes just the checkouts that it reprices, and a past purchase keeps its price", async () => {
    const { customer, id } = await customerWithPhoto();
    await makeCoupon("PAST", { amount: 5 });
    await enter(customer, "PAST");
    const { sessionId } = await customer.checkOut();
    await setPrices({ restorations: { ai: 19.99, human: 50 } });
    expect(stripe.sessions.get(sessionId)!.status).toBe("open");

    await setPrices({ restorations: { ai: 12.5, human: 50 } });
    expect(stripe.sessions.get(sessionId)!.status).toBe("expired");
    expect((await customer.data("GET", "/cart")).total).toBe(7.5);
    expect((await pay(customer)).total).toBe(7.5);

    await setPrices({});
    expect((await customer.data("GET", `/photos/restoration/${id}`)).price).toBe(12.5);
    expect((await customer.succeed("GET", "/photos/history")).data[0].price).toBe(12.5);
    expect(
      (await admin.succeed("GET", `/admin/restorations?userId=${customer.id}`)).restorations,
    ).toMatchObject([{ price: 12.5, amountPaid: 7.5 }]);
  });

  test("a print or a speed that goes off sale is neither charged nor brought back, and she is told", async () => {
    const { customer, id } = await customerWithPhoto();
    await addPrint(customer, id);
    await addPrint(customer, id, { productSku: "GLOBAL-PHO-8X10", delivery: "express" });
    const { sessionId } = await customer.checkOut();
    const { defaults } = await admin.data("GET", "/admin/prices");
    await setPrices({
      prints: { ...defaults.prints, "GLOBAL-PHO-4X6": null },
      deliveries: { standard: 8, express: null },
    });
    expect(stripe.sessions.get(sessionId)!.status).toBe("expired");

    const told = await customer.data("GET", "/cart");
    expect(messagesOf(told).toSorted()).toEqual([
      `We moved the 8 × 10 in photo print for ${ADDRESS.recipientName} to Budget shipping, because we no longer offer the speed that you chose.`,
      `We took the 4 × 6 in photo print for ${ADDRESS.recipientName} out of your cart, because we no longer sell that kind of print.`,
    ]);
    await setPrices({});
    expect(await customer.data("GET", "/cart")).toEqual(told);
    expect((await pay(customer)).total).toBe(43.99);
    expect((await customer.data("GET", "/cart")).notices).toEqual([]);
  });

  test.each([
    [{ restorations: { ai: 1.999, human: 5 } }, "The price of AI Restoration must be from $0.10"],
    [{ deliveries: { standard: -1, express: null } }, "Standard shipping must be from $0.00"],
    [
      {
        batchDiscounts: [
          { fromCount: 2, percent: 20 },
          { fromCount: 3, percent: 10 },
        ],
      },
      "a higher percentage",
    ],
  ])("refuses %j", async (changes, message) => {
    expect(await setPrices(changes)).toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
  });
});

describe("coupons", () => {
  test("twenty checkouts racing for the last use redeem it once, and leaving one frees it", async () => {
    await makeCoupon("LAST", { percent: 50, maxUses: 1 });
    const racers = await Promise.all(Array.from({ length: 20 }, () => shop.register()));
    // A checkout needs only the rows.
    const finished = {
      originalFileName: "a.jpg",
      originalFormat: "jpeg",
      width: 9,
      height: 9,
      mode: "ai",
      status: "completed",
    } as const;
    const theirPhotos = await shop.withDb((db) =>
      db
        .insert(photos)
        .values(racers.map(({ id }) => ({ ...finished, userId: id, version: 1 })))
        .returning(),
    );
    for (const [index, racer] of racers.entries()) {
      await racer.data("POST", "/cart/add", { restorationId: theirPhotos[index].id });
      await enter(racer, "last");
    }

    const checkouts = await Promise.all(racers.map((racer) => racer.checkOut()));
    const charges = checkouts.map(({ sessionId }) => stripe.sessions.get(sessionId)!.amount_total);
    expect(charges.toSorted((a, b) => a - b)).toEqual([999, ...Array(19).fill(1999)]);

    const [winner, loser] = [racers[charges.indexOf(999)], racers[charges.indexOf(1999)]];
    expect((await loser.data("GET", "/cart")).coupon.problem).toBe(
      "The coupon LAST has been used up.",
    );
    expect((await winner.checkOut()).order.total).toBe(9.99);
    await winner.data("DELETE", "/cart/coupon");
    expect((await pay(loser)).total).toBe(9.99);
    expect((await admin.succeed("GET", "/admin/coupons?search=last")).coupons).toMatchObject([
      { state: "used_up", uses: 1, held: 0, given: 10 },
    ]);
  });

  test("each refusal names its cause", async () => {
    const { customer } = await customerWithPhoto();
    await makeCoupon("SOON", { amount: 1, firstDay: "2999-01-01" });
    await makeCoupon("OVER", { amount: 1, lastDay: "2020-01-01" });
    await makeCoupon("ONCE", { amount: 1 });
    await enter(customer, "ONCE");
    await pay(customer);
    const causes = {
      NOPE: "do not know",
      SOON: "starts on January 1, 2999",
      OVER: "has expired",
      ONCE: "already used",
    };
    for (const [code, cause] of Object.entries(causes))
      expect((await enter(customer, code)).message).toContain(cause);
    expect((await admin.call("POST", "/admin/coupons", { code: "once", percent: 5 })).status).toBe(
      409,
    );
    expect(
      (await admin.call("POST", "/admin/coupons", { code: "BOTH", percent: 5, amount: 5 })).status,
    ).toBe(400);
  });

  test("the landing page names only a coupon that works, and none to someone who guesses", async () => {
    async function names(code: string, address = "203.0.113.7") {
      const headers = { "x-forwarded-for": address };
      const page = await fetch(`${shop.url}/login?coupon=${code}`, { headers });
      expect(page.status).toBe(200);
      return (await page.text()).includes("Your coupon");
    }
    await makeCoupon("OPEN", { percent: 10, maxUses: 1 });
    await makeCoupon("ENDED", { percent: 10, lastDay: "2020-01-01" });
    expect(await names("open")).toBe(true);
    for (const code of ["ENDED", "UNKNOWN", "%00"]) expect(await names(code)).toBe(false);

    const guesses = { name: "couponByAddress", subject: "203.0.113.7" } as const;
    await shop.withDb(async (db) => {
      for (let guess = 0; guess < 60; guess++) await addToTally(db, guesses, HOUR);
    });
    expect([await names("OPEN"), await names("OPEN", "203.0.113.8")]).toEqual([false, true]);

    const { customer } = await customerWithPhoto();
    await enter(customer, "OPEN");
    await pay(customer);
    expect(await names("OPEN", "203.0.113.8")).toBe(false);
  });

  test("an order under Stripe's minimum is free, and only a free order can be placed without paying", async () => {
    const { customer, id } = await customerWithPhoto();
    const place = (sessionId: string) =>
      customer.call("POST", "/payments/place-free-order", { sessionId });
    expect((await place((await customer.checkOut()).sessionId)).status).toBe(402);

    await makeCoupon("NEARLY", { amount: 19.5 });
    await enter(customer, "NEARLY");
    const left = await customer.checkOut();
    await customer.data("DELETE", "/cart/coupon");
    expect((await place(left.sessionId)).status).toBe(409);

    await enter(customer, "NEARLY");
    expect(await pay(customer)).toMatchObject({
      status: "paid",
      couponAmount: 19.5,
      waived: 0.49,
      total: 0,
    });
    expect(await customer.isPaid(id)).toBe(true);
  });

  test("one that is edited, switched off or over closes its checkout, a free one too", async () => {
    const { customer, id } = await customerWithPhoto();
    const coupon = await makeCoupon("GOING", { percent: 50 });
    const edit = (terms: object) =>
      admin.data("PUT", `/admin/coupons/${coupon.id}`, { code: "GOING", ...terms });
    const place = ({ sessionId }: { sessionId: string }) =>
      customer.call("POST", "/payments/place-free-order", { sessionId });
    const letItEnd = () =>
      shop.withDb((db) =>
        db.update(coupons).set({ lastDay: "2020-01-01" }).where(eq(coupons.id, coupon.id)),
      );
    await enter(customer, "GOING");

    const half = await customer.checkOut();
    await edit({ percent: 100 });
    expect(stripe.sessions.get(half.sessionId)!.status).toBe("expired");

    const switchedOff = await customer.checkOut();
    await edit({ percent: 100, isActive: false });
    expect((await place(switchedOff)).status).toBe(409);

    await edit({ percent: 100 });
    const over = await customer.checkOut();
    await letItEnd();
    expect((await place(over)).status).toBe(409);

    await edit({ percent: 50 });
    const watched = await customer.checkOut();
    await letItEnd();
    expect((await customer.data("GET", `/orders/${watched.order.id}`)).status).toBe("expired");
    expect(await customer.isPaid(id)).toBe(false);

    expect((await pay(customer)).total).toBe(19.99);
    expect((await customer.data("GET", "/cart")).coupon, "in her next cart").toBeNull();
  });

  test("a free photo stays unlocked when its print is refunded", async () => {
    const { customer, id } = await customerWithPhoto();
    await makeCoupon("FREE", { percent: 100 });
    await enter(customer, "FREE");
    await addPrint(customer, id);
    const order = await pay(customer);
    await admin.data("POST", `/admin/orders/${order.id}/refund`, { lineIds: [order.lines[1].id] });
    await customer.orderWhen(order.id, ({ refunded }) => refunded === 10);
    expect(await customer.isPaid(id)).toBe(true);
  });

  test("whatever the coupon, Stripe charges the lines' sum, and refunding them one by one returns just that", async () => {
    const cases = fc.record({
      amount: fc.integer({ min: 1, max: 3000 }),
      copies: fc.integer({ min: 3, max: 7 }),
      tax: fc.nat(400),
    });
    for (const [index, { amount, copies, tax }] of fc
      .sample(cases, { seed: 1839, numRuns: 2 })
      .entries()) {
      const { customer, id } = await customerWithPhoto();
      await addPrint(customer, id, { copies });
      await makeCoupon(`ANY-${index}`, { amount: amount / 100, coversPrints: true });
      await enter(customer, `ANY-${index}`);
      const order = await pay(customer, tax);
      const charged = 1999 + 1000 * copies - amount + tax;
      expect(order.total).toBe(charged / 100);

      for (const line of order.lines.toReversed())
        await admin.data("POST", `/admin/orders/${order.id}/refund`, { lineIds: [line.id] });
      await customer.orderWhen(order.id, ({ status }) => status === "refunded");
      expect(sum(stripe.refundsOf(order.paymentId).map((refund) => refund.amount))).toBe(charged);
    }
  });
});

test("a customer is told of each line that the shop takes out, but not of one that she removed", async () => {
  const { customer, id } = await customerWithPhoto();
  const order = await pay(customer);
  await addPrint(customer, id);
  const removed = await addPrint(customer, id, { productSku: "GLOBAL-PHO-8X10" });
  await customer.data("DELETE", `/cart/print/${removed.data.id}`);
  await admin.data("POST", `/admin/orders/${order.id}/refund`, {});
  await customer.orderWhen(order.id, ({ status }) => status === "refunded");
  const seen = await customer.data("GET", "/cart");
  expect(messagesOf(seen)).toEqual([
    `We took the 4 × 6 in photo print for ${ADDRESS.recipientName} out of your cart, because the payment for the photo has been returned.`,
  ]);

  await customer.data("POST", "/cart/add", { restorationId: id });
  await addPrint(customer, id);
  await admin.succeed("PATCH", `/admin/restorations/${id}/status`, { status: "error" });
  await customer.data("GET", "/cart");
  await customer.data("DELETE", `/cart/notices/${seen.notices[0].id}`);
  expect(messagesOf(await customer.data("GET", "/cart"))).toEqual([
    expect.stringMatching(/^We took .* and .* because the restored photo is no longer ready\.$/),
  ]);
});

test("an edited ad spend moves to its new campaign, but not on top of another entry", async () => {
  const entry = (campaign: string) => ({ month: "2020-05", source: "google", campaign });
  const save = (campaign: string, amount: number, edited?: string) =>
    admin.call("PUT", "/admin/profit/ad-spend", {
      ...entry(campaign),
      amount,
      replaces: edited && entry(edited),
    });
  await save("sprnig", 100);
  await save("winter", 30);
  await save("spring", 120, "sprnig");
  const retried = await save("spring", 120, "sprnig");
  expect(retried.status).toBe(200);
  expect((await save("winter", 120, "spring")).message).toContain("already has $30.00");
  expect((await admin.succeed("GET", "/admin/profit?month=2020-05")).adSpend).toMatchObject([
    { campaign: "spring", amount: 120 },
    { campaign: "winter", amount: 30 },
  ]);
});

test("an artist's statement and a campaign's profit equal figures worked out by hand", async () => {
  const month = new Date().toISOString().slice(0, 7);
  const customer = await shop.register({
    trackingData: { utm_source: "google", utm_campaign: "Mothers" },
  });
  const artist = await shop.register({ firstName: "=Ada" });
  await admin.succeed("PATCH", `/admin/users/${artist.id}/role`, { role: "artist" });
  async function delivered() {
    const id = await customer.upload({ mode: "human" });
    await artist.succeed("POST", `/artist/jobs/${id}/claim`);
    await artist.succeed("POST", `/artist/jobs/${id}/result`, {
      uploadId: await artist.sendToStorage(await smallPhoto()),
    });
    return id;
  }
  const setRate = (rate: number) => admin.data("PUT", `/admin/artists/${artist.id}/rate`, { rate });
  const bought = await delivered();
  await setRate(10);
  await setRate(12);
  await delivered();
  await artist.succeed("DELETE", `/artist/jobs/${await delivered()}/proofs/1`);

  await customer.data("POST", "/cart/add", { restorationId: bought });
  await addPrint(customer, bought);
  const first = await pay(customer, 360);
  await addPrint(customer, bought, { copies: 2 });
  const second = await pay(customer);
  for (const { id } of [first, second])
    await customer.orderWhen(id, ({ prints }) => prints[0].status === "submitted");
  const [billed] = lab.ordersFor(first.number);
  billed.charges = ["8.10", "-0.50"].map((amount) => ({ totalCost: { amount, currency: "USD" } }));
  stripe.fees.set(first.paymentId, 201);
  await lab.notify(billed);
  await shop.sweep();
  await admin.data("PUT", "/admin/profit/ad-spend", {
    month,
    source: "google",
    campaign: "MOTHERS",
    amount: 15,
  });

  const row = await waitFor("the lab's own figure", async () => {
    const { campaigns } = await admin.succeed("GET", "/admin/profit");
    return campaigns.find(
      (other: ProfitReport["campaigns"][number]) =>
        other.campaign === "mothers" && other.lab.reported > 0,
    );
  });
  expect(row).toEqual({
    source: "google",
    campaign: "mothers",
    orderCount: 2,
    sales: 64.99, // 34.99 + 10 + 20, without the tax
    cardFees: { reported: 2.01, estimated: 0.88 }, // 2.9% of 20, and 0.30
    lab: { reported: 7.6, estimated: 7.2 }, // 2 × 0.25 + 6.70
    artists: 22,
    hostedCalls: 0,
    adSpend: 15,
    profit: 10.3,
  });

  const leave = () => artist.call("DELETE", "/account", { confirmation: PASSWORD });
  expect(await leave()).toMatchObject({
    status: 409,
    message: expect.stringContaining("owes you $22.00"),
  });
  const markPaid = (expectedAmount: number) =>
    admin.call("POST", `/admin/artists/${artist.id}/paid`, { month, expectedAmount });
  expect([
    (await markPaid(10)).status,
    (await markPaid(22)).status,
    (await markPaid(22)).status,
  ]).toEqual([409, 200, 409]);
  const statement = await artist.succeed("GET", "/artist/statement");
  expect(statement).toMatchObject({
    earned: 22,
    owed: 0,
    unboughtCount: 1,
    jobs: [
      { outcome: "bought", pay: 10 },
      { outcome: "unbought", pay: 12 },
    ],
  });
  expect(await admin.succeed("GET", `/artist/statement?artistId=${artist.id}`)).toEqual(statement);
  expect(String(await artist.bytes("/artist/statement/csv"))).toMatch(
    /'=Ada Customer,.*,unbought,12,/,
  );
  expect((await leave()).status).toBe(200);
});
