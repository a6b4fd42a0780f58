// A live shop, since local mode counts every account as confirmed. A box's rows are copies of one.
import { and, between, eq } from "drizzle-orm";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { photos, uploads, users } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { sum } from "@/lib/domain/numbers";
import { ago, fromNow, HOUR } from "@/lib/domain/time";
import { addToTally } from "@/lib/use-cases/tallies";
import { FakeProdigi } from "../fakes/prodigi";
import { LocalSmtp } from "../fakes/smtp";
import { FakeStripe } from "../fakes/stripe";
import type { Client } from "../harness/client";
import { fillBatch } from "../harness/history";
import { Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

const [lab, stripe, smtp] = [new FakeProdigi(), new FakeStripe(), new LocalSmtp()];
const fakes = [lab, stripe, smtp];
let shop: Shop;

beforeAll(async () => {
  await Promise.all(fakes.map((fake) => fake.start()));
  const live = {
    APP_URL: "https://shop.example",
    AUTH_SECRET: "s".repeat(32),
    SUPPORT_EMAIL: "help@example.com",
  };
  shop = await Shop.start(Object.assign(live, ...fakes.map((fake) => fake.variables)));
});
afterAll(() => Promise.all([shop?.stop(), ...fakes.map((fake) => fake.stop())]));

function confirm({ id }: Client) {
  return shop.withDb((db) =>
    db.update(users).set({ isEmailVerified: true }).where(eq(users.id, id)),
  );
}

async function customerWithBox(size: number, change?: Parameters<typeof fillBatch>[3]) {
  const customer = await shop.register();
  const batchId = crypto.randomUUID();
  const first = await customer.restore({ batchId });
  await fillBatch(shop, first, size, change);
  return { customer, batchId, ids: idsOf(await customer.data("GET", `/photos/batch/${first}`)) };
}

test("confirming her address lifts the day's limit, and a batch ends at 200", async () => {
  const { customer, batchId } = await customerWithBox(199);
  expect(await customer.tryUpload({ batchId })).toMatchObject({
    status: 429,
    message: expect.stringMatching(/limit of 50 .* Confirming your email address .* to 300/),
  });

  await confirm(customer);
  await customer.upload({ batchId });
  expect(await customer.tryUpload({ batchId })).toMatchObject({
    status: 409,
    message: expect.stringContaining("A batch holds 200 photos."),
  });
  expect(await customer.data("GET", "/photos/allowance")).toEqual({
    ai: { limit: 300, remaining: 100 },
    human: { limit: 10, remaining: 10 },
  });
});

test("open and hourly uploads are bounded, more widely for a confirmed address", async () => {
  const [parker, hurrier] = [await shop.register(), await shop.register()];
  const park = (length: number) =>
    shop.withDb((db) => {
      const upload = { userId: parker.id, fileName: "a.jpg", expiresAt: fromNow(HOUR) };
      return db.insert(uploads).values(Array.from({ length }, () => upload));
    });
  const hurry = (count: number) =>
    shop.withDb((db) =>
      addToTally(db, { name: "uploadByAccount", subject: hurrier.id }, HOUR, count),
    );
  const areRefused = () =>
    Promise.all(
      [parker, hurrier].map(
        async (each) => (await each.call("POST", "/uploads", {})).status === 429,
      ),
    );

  await park(100);
  await hurry(600);
  expect(await areRefused()).toEqual([true, true]);
  await confirm(parker);
  await confirm(hurrier);
  expect(await areRefused()).toEqual([false, false]);
  await park(499);
  await hurry(1198);
  expect(await areRefused()).toEqual([true, true]);
});

test("many photos enter the cart together or not at all, and leave it together", async () => {
  const { customer, ids } = await customerWithBox(91);
  const add = (restorationIds: string[]) =>
    customer.call("POST", "/cart/add-many", { restorationIds });
  const inCart = async (): Promise<string[]> =>
    (await customer.data("GET", "/cart")).items.map(
      (item: { restorationId: string }) => item.restorationId,
    );
  const unfinished = await customer.upload({ mode: "human", name: "torn.jpg" });
  const anothers = await (await shop.register()).upload({ mode: "human" });

  expect((await add(ids)).message).toMatch(/full at 90 items. Please confirm your email address/);
  expect((await add([ids[0], unfinished])).message).toContain('"torn.jpg"');
  expect((await add([ids[0], anothers])).status).toBe(404);
  expect(await inCart()).toEqual([]);

  expect((await add([ids[2], ids[0], ids[2]])).data).toEqual({ count: 2 });
  expect((await add(ids.slice(0, 4))).data).toEqual({ count: 2 });
  expect(await inCart()).toEqual([ids[2], ids[0], ids[1], ids[3]]);
  await customer.data("POST", "/cart/remove-many", { restorationIds: [ids[0], ids[3], anothers] });
  expect(await inCart()).toEqual([ids[2], ids[1]]);
});

test("200 photos are paid for at once, come in one ZIP, and are refunded one by one to the cent", async () => {
  const { customer, ids } = await customerWithBox(200);
  await confirm(customer);
  await customer.data("POST", "/cart/add-many", { restorationIds: ids });
  const { sessionId, order } = await customer.checkOut();
  // 200 × $19.99, less 25%.
  expect(order.total).toBe(2998.5);
  expect(stripe.sessions.get(sessionId)?.amount_total).toBe(299_850);

  const paymentId = await stripe.payAndNotify(shop.url, sessionId);
  const batch: { isPaid: boolean }[] = await customer.data("GET", `/photos/batch/${ids[0]}`);
  expect(batch.filter(({ isPaid }) => isPaid)).toHaveLength(200);
  const receipt = await smtp.waitForMail(customer.email, /receipt/);
  expect(receipt.text).toContain("Total paid: $2,998.50");
  expect(receipt.text?.match(/\.jpg\): \$19\.99/g)).toHaveLength(200);
  expect(Object.keys(unzipSync(await customer.bytes(`/orders/${order.id}/zip`)))).toHaveLength(200);
  expect((await customer.data("GET", "/photos/allowance")).human.limit).toBe(200);

  // The shop's own refunds then lie beyond the first page of Stripe's list.
  for (let count = 0; count < 100; count++) stripe.refund(paymentId, 1).status = "failed";
  const admin = await shop.admin();
  const lineIds = idsOf(order.lines);
  const refund = `/admin/orders/${order.id}/refund`;
  // Of the $999.50 off, the first 150 lines have $5.00 each and the others $4.99.
  expect(await admin.data("POST", refund, { lineIds: [lineIds[150]] })).toEqual({ amount: 15 });
  await waitFor("the photo to be locked", async () => !(await customer.isPaid(ids[150])));
  expect(await customer.isPaid(ids[151])).toBe(true);

  const rest = { lineIds: lineIds.toSpliced(150, 1) };
  expect((await admin.data("POST", `${refund}/quote`, rest)).amount).toBe(2983.5);
  await admin.data("POST", refund, rest);
  await customer.orderWhen(order.id, ({ status }) => status === "refunded");
  const made = stripe.refundsOf(paymentId).filter(({ status }) => status === "succeeded");
  expect(sum(made.map(({ amount }) => amount))).toBe(299_850);
});

// Last, since it leaves the engine busy.
test("another customer's photo goes ahead of a box that is waiting", async () => {
  const other = await shop.register();
  const { customer } = await customerWithBox(200, {
    status: "uploaded",
    version: 0,
    updatedAt: ago(HOUR),
  });
  await shop.sweep();
  const id = await other.restore();

  const { meanwhile, waiting } = await shop.withDb(async (db) => {
    const [{ createdAt, updatedAt }] = await db.select().from(photos).where(eq(photos.id, id));
    const isOfBox = eq(photos.userId, customer.id);
    const isFinished = and(
      eq(photos.status, "completed"),
      between(photos.updatedAt, createdAt, updatedAt),
    );
    return {
      meanwhile: await db.$count(photos, and(isOfBox, isFinished)),
      waiting: await db.$count(photos, and(isOfBox, eq(photos.status, "uploaded"))),
    };
  });
  expect(meanwhile).toBeLessThanOrEqual(2);
  expect(waiting).toBeGreaterThan(0);
  expect(waiting).toBeLessThan(199);
});
