import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { accountTokens, artistJobs, mails, photos, users } from "@/db/schema";
import { ago, DAY, fromNow, HOUR } from "@/lib/domain/time";
import { FakeStripe } from "../fakes/stripe";
import { makeAlbum } from "../harness/albums";
import { Client } from "../harness/client";
import { chequeFor, prepareBatch, sendBatch } from "../harness/clients";
import { smallPhoto } from "../harness/photos";
import { ADMIN_EMAIL, PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

let stripe: FakeStripe;
let shop: Shop;
let admin: Client;

// Without a mail server, so that the outbox and the console are in play.
beforeAll(async () => {
  stripe = await new FakeStripe().start();
  shop = await Shop.start({
    ...stripe.variables,
    DAILY_UNPAID_AI_LIMIT: "2",
    UNPAID_RETENTION_DAYS: "30",
  });
  admin = await shop.admin();
});
afterAll(() => Promise.all([shop?.stop(), stripe?.stop()]));

async function mailsTo(email: string, subject: RegExp) {
  const all = await shop.withDb((db) =>
    db.select().from(mails).where(eq(mails.to, email)).orderBy(mails.createdAt),
  );
  return all.filter((mail) => subject.test(mail.subject));
}

async function tokenFor(email: string) {
  return (await mailsTo(email, /ready to see/)).at(-1)!.text.match(/token=([\w-]+)/)![1];
}

const redeem = (token: string) =>
  shop.visitor().call("POST", "/auth/sign-in-link/confirm", { token });
const enter = async (email: string) => new Client(shop.url, await redeem(await tokenFor(email)));
const accountsAt = (email: string) =>
  shop.withDb((db) => db.select().from(users).where(eq(users.email, email)));
const statusOfPhoto = async (caller: Client, id: string) =>
  (await caller.call("GET", `/photos/restoration/${id}`)).status;

async function cookieOf(email: string) {
  const reply = await shop.visitor().fetch("POST", "/auth/login", { email, password: PASSWORD });
  return reply.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

async function auditOf(subjectId: string) {
  const { entries } = await admin.succeed("GET", `/admin/audit?subjectId=${subjectId}&limit=100`);
  return entries.map(({ action }: { action: string }) => action);
}

async function deliverProof(id: string) {
  const uploadId = await admin.sendToStorage(await smallPhoto());
  await admin.succeed("POST", `/admin/restorations/${id}/upload-human-result`, { uploadId });
}

describe("a client's batch", () => {
  test("is the owner's until it is sent, and then only the client gets the link", async () => {
    // More than the unpaid limit.
    const { id, email, photoIds, path, send } = await prepareBatch(admin, { count: 3, price: 4 });
    expect(await accountsAt(email)).toEqual([]);
    expect((await admin.call("POST", "/cart/add", { restorationId: photoIds[0] })).status).toBe(
      409,
    );
    expect((await admin.call("POST", `${path}/payments`, chequeFor(photoIds, 12))).status).toBe(
      409,
    );
    expect((await send("other@example.com")).status).toBe(409);
    expect(await accountsAt(email)).toEqual([]);

    const replies = await Promise.all([send(), send()]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    expect(await mailsTo(email, /./)).toHaveLength(1);
    const token = await tokenFor(email);
    await waitFor("the console's line", () => shop.log.includes(`Mail to ${email}`));
    const outbox = await fetch(`${shop.url}/outbox`, {
      headers: { Cookie: await cookieOf(ADMIN_EMAIL) },
    });
    const page = await outbox.text();
    expect(page).toContain("We have prepared 3 photos for you");
    for (const seen of [page, shop.log, JSON.stringify([replies, await admin.data("GET", path)])])
      expect(seen).not.toContain(token);

    const [link] = await shop.withDb((db) =>
      db.select().from(accountTokens).where(eq(accountTokens.clientBatchId, id)),
    );
    expect(link.expiresAt > fromNow(13 * DAY)).toBe(true);
    const client = await enter(email);
    expect((await redeem(token)).status).toBe(400);
    expect(await client.data("GET", `/photos/batch/${photoIds[0]}`)).toMatchObject(
      photoIds.map((photoId) => ({ id: photoId, price: 4, isPaid: false, user: { email } })),
    );
    expect((await client.data("GET", "/photos/allowance")).ai.remaining).toBe(2);
    expect((await admin.call("GET", `/captions/${photoIds[0]}/back`)).status).toBe(404);
    expect(await auditOf(id)).toEqual([
      "client.send",
      ...photoIds.map(() => "client.upload"),
      "client.start",
    ]);
  });

  test("leaves an existing account's photos, cart, coupon and checkout alone", async () => {
    const client = await shop.register();
    const ownId = await client.restore();
    await admin.data("POST", "/admin/coupons", { code: "HALF", percent: 50 });
    await client.data("POST", "/cart/add", { restorationId: ownId });
    await client.data("PUT", "/cart/coupon", { code: "HALF" });
    const { order } = await client.checkOut();
    const cart = await client.data("GET", "/cart");

    const { id, photoIds, path, send } = await prepareBatch(admin, {
      email: client.email,
      count: 2,
      price: 6,
    });
    expect(await statusOfPhoto(client, photoIds[0])).toBe(404);
    await send();
    // Only an admin's upload joins the batch, whatever ids a browser sends.
    expect((await client.tryUpload({ clientBatchId: id })).status).toBe(403);
    const smuggledId = await client.restore({ batchId: id });
    expect((await client.data("GET", `/photos/restoration/${smuggledId}`)).price).toBe(19.99);
    const details = await admin.data("GET", path);
    expect(details).toMatchObject({ photoCount: 2, pickedIds: [], hasUnprovedAccount: true });
    expect((await admin.call("POST", `${path}/payments`, chequeFor([ownId], 19.99))).status).toBe(
      404,
    );

    await admin.data("POST", `${path}/payments`, chequeFor([photoIds[0]], 6));
    expect(await client.data("GET", "/cart")).toEqual(cart);
    expect((await client.data("GET", `/orders/${order.id}`)).status).toBe("pending");

    // No batch discount for one list-price photo. Half of 19.99 + 6.00 rounds up to 13.00 off.
    expect((await client.checkOut(photoIds[1])).order).toMatchObject({
      discountAmount: 0,
      total: 12.99,
    });
  });

  test("a mistyped address is put right, and keeps nothing", async () => {
    const { email: wrong, photoIds, path, send } = await sendBatch(admin);
    const oldToken = await tokenFor(wrong);
    const stranger = await shop.register();
    await admin.data("PUT", `${path}/email`, { email: stranger.email });
    expect((await redeem(oldToken)).status).toBe(400);
    expect(await accountsAt(wrong)).toEqual([]);

    await send(stranger.email);
    const albumId = await makeAlbum(stranger, photoIds);
    const { order } = await stranger.checkOut(...photoIds);
    const right = `${randomUUID()}@example.com`;
    await admin.data("PUT", `${path}/email`, { email: right });
    expect(await statusOfPhoto(stranger, photoIds[0])).toBe(404);
    expect((await stranger.data("GET", `/orders/${order.id}`)).status).toBe("expired");
    expect((await stranger.data("GET", "/cart")).items).toEqual([]);
    expect(JSON.stringify(await stranger.data("GET", `/albums/${albumId}`))).not.toContain(
      photoIds[0],
    );
    expect((await redeem(await tokenFor(stranger.email))).status).toBe(400);

    await send(right);
    expect(await statusOfPhoto(await enter(right), photoIds[0])).toBe(200);
    await admin.data("POST", `${path}/payments`, chequeFor(photoIds, 19.99));
    expect((await admin.call("PUT", `${path}/email`, { email: wrong })).status).toBe(409);
    expect((await admin.call("DELETE", path)).status).toBe(409);
  });

  test("refuses staff's addresses, bad prices and an empty batch", async () => {
    expect((await admin.call("POST", "/admin/clients", { email: ADMIN_EMAIL })).message).toMatch(
      /staff/,
    );
    for (const price of [-1, 1.005, "5"])
      expect(
        (await admin.call("POST", "/admin/clients", { email: "a@example.com", price })).message,
      ).toMatch(/price per photo/);
    const { email, send } = await prepareBatch(admin, { count: 0 });
    expect((await send()).message).toMatch(/no finished photo/);
    expect(await accountsAt(email)).toEqual([]);
  });

  test("a new price closes an open checkout, and leaves a paid order alone", async () => {
    const { email, photoIds, path } = await sendBatch(admin, { count: 3, price: 10 });
    const client = await enter(email);
    const paid = await client.checkOut(photoIds[0]);
    await stripe.payAndNotify(shop.url, paid.sessionId);
    const open = await client.checkOut(photoIds[1], photoIds[2]);
    expect(open.order.total).toBe(20);

    await admin.data("PUT", `${path}/price`, { price: null });
    expect(stripe.sessions.get(open.sessionId)!.status).toBe("expired");
    expect((await client.checkOut()).order.total).toBe(35.98);
    expect(await client.data("GET", `/orders/${paid.order.id}`)).toMatchObject({
      status: "paid",
      total: 10,
    });
    expect((await client.data("GET", `/photos/restoration/${photoIds[0]}`)).price).toBe(10);
  });

  test("the owner's artist job goes along at the batch's price, and the client's own has the list price less her credit", async () => {
    const { email, photoIds, path, send } = await prepareBatch(admin, { count: 2, price: 8 });
    const ownersJob = await admin.data("POST", `/studio/${photoIds[0]}/artist`, {});
    await deliverProof(ownersJob.id);
    await send();
    const client = await enter(email);
    const clientsJob = await client.data("POST", `/studio/${photoIds[1]}/artist`, {});
    await deliverProof(clientsJob.id);
    expect((await admin.call("POST", `${path}/take-back`)).message).toMatch(/to an artist/);

    await admin.data("POST", `${path}/payments`, chequeFor([photoIds[1]], 8));
    expect((await client.checkOut(ownersJob.id, clientsJob.id)).order.lines).toMatchObject([
      { total: 8 },
      { total: 26.99 },
    ]);
  });

  test("an unpaid photo's time runs from when it is sent", async () => {
    const [sent, unsent] = [await sendBatch(admin), await prepareBatch(admin)];
    const age = (id: string, dates: object) =>
      shop.withDb((db) => db.update(photos).set(dates).where(eq(photos.id, id)));
    for (const { photoIds } of [sent, unsent]) await age(photoIds[0], { createdAt: ago(40 * DAY) });
    await shop.sweep();
    for (const email of [sent.email, ADMIN_EMAIL])
      expect(await mailsTo(email, /removed soon/)).toEqual([]);
    await age(sent.photoIds[0], { sentToClientAt: ago(25 * DAY) });
    await shop.sweep();
    expect(await mailsTo(sent.email, /removed soon/)).toHaveLength(1);
  });
});

describe("a payment in cash or by cheque", () => {
  test("is recorded once, named on the receipt and in the export, and refunded without Stripe", async () => {
    const { email, photoIds, path } = await sendBatch(admin, { count: 2, price: 7.5 });
    const client = await enter(email);
    stripe.isDown = true;
    onTestFinished(() => void (stripe.isDown = false));
    const record = (body: object) => admin.call("POST", `${path}/payments`, body);
    expect((await record(chequeFor(photoIds, 1))).message).toMatch(/come to \$15.00/);

    const cheque = chequeFor(photoIds, 15);
    const [first, repeat] = await Promise.all([record(cheque), record(cheque)]);
    expect(repeat).toEqual(first);
    expect((await record(chequeFor(photoIds, 15))).code).toBe("already_paid");
    const { orderId } = first.data;
    expect(await client.data("GET", "/orders")).toMatchObject([
      { id: orderId, status: "paid", total: 15, offlineMethod: "cheque", isTest: false },
    ]);
    expect((await mailsTo(email, /receipt/)).map(({ text }) => text)).toEqual([
      expect.stringContaining("Paid by cheque."),
    ]);
    expect(String(await admin.bytes(`/admin/export/orders.csv?search=${email}`))).toMatch(
      /,cheque\s*$/,
    );

    const { lines } = await client.data("GET", `/orders/${orderId}`);
    await admin.data("POST", `/admin/orders/${orderId}/refund`, { lineIds: [lines[0].id] });
    await client.orderWhen(orderId, ({ status }) => status === "partially_refunded");
    expect([await client.isPaid(photoIds[0]), await client.isPaid(photoIds[1])]).toEqual([
      false,
      true,
    ]);
    await admin.data("POST", `/admin/orders/${orderId}/refund`, {});
    expect((await client.orderWhen(orderId, ({ status }) => status === "refunded")).refunded).toBe(
      15,
    );
    expect(await client.isPaid(photoIds[1])).toBe(false);
    expect(await mailsTo(email, /refund/)).toHaveLength(2);
    expect(await auditOf(orderId)).toEqual([
      "order.refund",
      "order.refund",
      "order.record-payment",
    ]);
  });

  async function atCheckout() {
    const { email, photoIds, path } = await sendBatch(admin, { price: 9 });
    const client = await enter(email);
    const { sessionId } = await client.checkOut(...photoIds);
    const record = () => admin.call("POST", `${path}/payments`, chequeFor(photoIds, 9));
    const payments = async () => (await admin.data("GET", path)).orders;
    return { client, sessionId, record, payments };
  }

  test("closes a checkout for the same photos", async () => {
    const { client, sessionId, record, payments } = await atCheckout();
    expect((await record()).status).toBe(201);
    expect(stripe.sessions.get(sessionId)!.status).toBe("expired");
    expect((await client.data("GET", "/cart")).items).toEqual([]);
    expect(await payments()).toMatchObject([{ offlineMethod: "cheque" }]);
  });

  test("gives way to a card payment whose webhook is late, and to one that the bank is confirming", async () => {
    const late = await atCheckout();
    stripe.pay(late.sessionId);
    expect((await late.record()).code).toBe("already_paid");
    expect(await late.payments()).toMatchObject([{ status: "paid", offlineMethod: null }]);

    const delayed = await atCheckout();
    stripe.pay(delayed.sessionId, { isDelayed: true });
    expect((await delayed.record()).message).toMatch(/bank has yet to confirm/);
    expect(await delayed.payments()).toEqual([]);
  });
});

describe("an artist's question", () => {
  async function askedJob() {
    const customer = await shop.register();
    const id = await customer.upload({ mode: "human" });
    await admin.data("POST", `/artist/jobs/${id}/claim`);
    const ask = (question: string) =>
      admin.call("POST", `/artist/jobs/${id}/question`, { question });
    const answer = (questionNumber: number, text: string) =>
      customer.call("POST", `/photos/answer/${id}`, { questionNumber, answer: text });
    await ask("Was the dress <b>blue</b>?");
    // Asked three days ago, with five hours left.
    const waitingSince = ago(3 * DAY);
    const dueAt = new Date(waitingSince.getTime() + 5 * HOUR);
    await shop.withDb((db) =>
      db.update(artistJobs).set({ waitingSince, dueAt }).where(eq(artistJobs.restorationId, id)),
    );
    const photo = () => customer.data("GET", `/photos/restoration/${id}`);
    const hoursLeft = async () =>
      Math.round((Date.parse((await photo()).dueAt) - Date.now()) / HOUR);
    return { customer, id, ask, answer, photo, hoursLeft };
  }

  test("stops the clock until it is answered", async () => {
    const { customer, id, ask, answer, photo, hoursLeft } = await askedJob();
    expect((await ask("Was the dress <b>blue</b>?")).status).toBe(200);
    expect((await ask("And the hat?")).status).toBe(409);
    const [mail, ...more] = await mailsTo(customer.email, /question/);
    expect([mail.html.includes("<b>"), mail.text.includes("<b>blue</b>"), more]).toEqual([
      false,
      true,
      [],
    ]);

    const { mine } = await admin.data("GET", "/artist/jobs");
    expect(mine.find((job: { id: string }) => job.id === id)).toMatchObject({
      isOverdue: false,
      isAwaitingAnswer: true,
    });
    const listed = async (path: string) =>
      JSON.stringify(await admin.succeed("GET", path)).includes(id);
    expect(await listed("/admin/restorations?isOverdue=true")).toBe(false);
    expect(await listed("/admin/restorations?isOverdue=false")).toBe(true);
    const { needsAttention } = await admin.succeed("GET", "/admin/dashboard");
    expect(JSON.stringify(needsAttention)).not.toContain(id);

    expect((await answer(2, "Green")).status).toBe(409);
    await Promise.all([answer(1, "Green"), answer(1, "Green")]);
    expect(await hoursLeft()).toBe(5);
    expect(await photo()).toMatchObject({
      isAwaitingAnswer: false,
      questions: [{ answer: "Green" }],
    });
    expect(await mailsTo(ADMIN_EMAIL, /has answered/)).toHaveLength(1);
  });

  test("can be dropped, and lapses with the proof", async () => {
    const { customer, id, ask, answer, photo, hoursLeft } = await askedJob();
    await admin.data("DELETE", `/artist/jobs/${id}/question`);
    expect(await hoursLeft()).toBe(5);
    await ask("And the hat?");
    expect((await answer(1, "Green")).status).toBe(409);

    await deliverProof(id);
    expect((await answer(2, "Red")).status).toBe(409);
    await customer.data("POST", `/photos/proofs/${id}/changes`, { message: "Lighter" });
    expect([(await photo()).isAwaitingAnswer, await hoursLeft()]).toEqual([false, 48]);
  });
});
