import { rmSync, writeFileSync } from "node:fs";
import { request, type RequestOptions } from "node:http";
import path from "node:path";
import { eq, inArray, like, sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { funnelDays, mails, previewViews, rateLimits, photos, users } from "@/db/schema";
import { Client } from "@/tests/harness/client";
import { registerGuest, startGuest } from "../harness/guests";
import { damagedPhoto, smallPhoto } from "../harness/photos";
import { PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

const MEGABYTE = 1024 * 1024;
const SHOP_LIMIT = 40;
let shop: Shop;
let admin: Client;

beforeAll(async () => {
  shop = await Shop.start({
    NODE_OPTIONS: "--require ./tests/harness/small-disk.cjs",
    GUEST_DAILY_ADDRESS_LIMIT: "2",
    GUEST_DAILY_SHOP_LIMIT: String(SHOP_LIMIT),
  });
  admin = await shop.admin();
});
afterAll(() => shop?.stop());

const ago = (interval: string) => sql`now() - ${interval}::interval`;
const historyOf = async (client: Client) =>
  (await client.data("GET", "/photos/history")).map(({ id }: { id: string }) => id).sort();
const landingPage = async () => (await fetch(`${shop.url}/login`)).text();

async function mailsTo({ email }: Client, subject: RegExp) {
  const sent = await shop.withDb((db) => db.select().from(mails).where(eq(mails.to, email)));
  return sent.filter((mail) => subject.test(mail.subject));
}

describe("a guest", () => {
  test("gets three watermarked previews, however she asks, and needs an account for the rest", async () => {
    const guest = await startGuest(shop);
    const tries = await Promise.all(Array.from({ length: 5 }, () => guest.tryUpload()));
    expect(tries.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429, 429]);
    const { id } = tries.find(({ success }) => success).data;
    await guest.jobEnd(id);

    const watermarked = await guest.bytes(`/photos/preview/${id}?watermark=true`);
    expect(await guest.bytes(`/photos/preview/${id}?size=full&download=true`)).toEqual(watermarked);
    const refusals = [
      await guest.call("POST", "/cart/add", { restorationId: id }),
      await guest.call("POST", `/studio/${id}/artist`),
      await guest.tryUpload({ mode: "human" }),
    ];
    for (const refusal of refusals)
      expect(refusal).toMatchObject({ status: 401, code: "account_required" });

    await guest.succeed("DELETE", `/photos/restore/${id}`);
    expect((await guest.tryUpload()).message).toContain("You have tried your 3 photos");
  });

  test("still has her tries after a dozen failed transfers, and signing in adds no duplicate", async () => {
    const guest = await startGuest(shop);
    for (let failed = 0; failed < 12; failed++)
      await guest.succeed("POST", "/uploads", { size: 5 * MEGABYTE });
    const uploadId = await guest.sendToStorage(await smallPhoto());
    const { id } = await guest.data("POST", "/photos", { uploadId });

    const customer = await registerGuest(guest);
    expect(await customer.data("POST", "/photos", { uploadId })).toMatchObject({ id });
  });

  test("is in no list, count or export of users, and cannot be given a role", async () => {
    const people = async () => {
      const { totalUsers, activeUsers, recentUsers } = await admin.succeed(
        "GET",
        "/admin/dashboard",
      );
      return {
        dashboard: { totalUsers, activeUsers, recentUsers },
        listed: await admin.succeed("GET", "/admin/users"),
        found: await admin.succeed("GET", "/admin/users?search=guest"),
        tracked: (await admin.succeed("GET", "/admin/tracking")).totalUsers,
        exported: String(await admin.bytes("/admin/export/users.csv")),
      };
    };
    const before = await people();
    const guest = await startGuest(shop, { utm_campaign: "unlisted" });
    expect(await people()).toEqual(before);
    expect((await admin.call("GET", `/admin/users/${guest.id}`)).status).toBe(404);
    expect(
      (await admin.call("PATCH", `/admin/users/${guest.id}/role`, { role: "admin" })).status,
    ).toBe(404);
  });

  test("brings photos, touch-ups and campaign into a new account, and her old login ends", async () => {
    const guest = await startGuest(shop, { utm_source: "fb", utm_campaign: "Birthday" });
    const id = await guest.restore();
    await guest.succeed("PATCH", `/studio/${id}/touch-up`, { colourStrength: 40 });
    const customer = await registerGuest(guest);

    expect((await customer.data("GET", `/studio/${id}`)).touchUp.edits.colourStrength).toBe(40);
    expect(await admin.succeed("GET", `/admin/users/${customer.id}`)).toMatchObject({
      source: "facebook",
      campaign: "birthday",
      restorationCount: 1,
    });
    expect((await guest.call("GET", `/photos/restoration/${id}`)).status).toBe(401);
  });

  test("joins an existing account only with its password, and that keeps its own campaign", async () => {
    const customer = await shop.register({ trackingData: { utm_campaign: "first" } });
    const sameKey = { headers: { "Idempotency-Key": "one" } };
    const earlier = await customer.restore(sameKey);
    const guest = await startGuest(shop, { utm_campaign: "second" });
    const id = await guest.upload(sameKey);

    await guest.call("POST", "/auth/login", { email: customer.email, password: "Wrong-guess-1" });
    expect(await historyOf(customer)).toEqual([earlier]);
    await guest.succeed("POST", "/auth/login", { email: customer.email, password: PASSWORD });
    expect(await historyOf(customer)).toEqual([earlier, id].sort());
    expect((await customer.jobEnd(id)).status).toBe("completed");
    expect((await admin.succeed("GET", `/admin/users/${customer.id}`)).campaign).toBe("first");
  });

  test("loses each photo after a week, files and all, and is then forgotten", async () => {
    const guest = await startGuest(shop);
    const [older, newer] = [await guest.restore(), await guest.restore()];
    const customer = await shop.register();
    const kept = await customer.restore();
    const age = (id: string, interval: string) =>
      shop.withDb((db) =>
        db
          .update(photos)
          .set({ createdAt: ago(interval) })
          .where(eq(photos.id, id)),
      );

    await Promise.all([age(older, "169 hours"), age(newer, "167 hours"), age(kept, "30 days")]);
    await shop.sweep((db) =>
      db
        .update(users)
        .set({ createdAt: ago("30 days") })
        .where(inArray(users.id, [guest.id, customer.id])),
    );
    expect(await historyOf(guest)).toEqual([newer]);
    expect(shop.storedFiles(older)).toEqual([]);

    await age(newer, "169 hours");
    await shop.sweep();
    expect(
      await shop.withDb((db) => db.select().from(users).where(eq(users.id, guest.id))),
    ).toEqual([]);
    expect(await historyOf(customer)).toEqual([kept]);
  });
});

describe("mail about previews", () => {
  const finishedAgo = (interval: string) =>
    shop.sweep((db) => db.update(photos).set({ updatedAt: ago(interval) }));
  const openedAgo = (interval: string) =>
    shop.sweep((db) => db.update(previewViews).set({ createdAt: ago(interval) }));

  test("whoever leaves gets one mail for the batch, and whoever stays gets none", async () => {
    const [leaves, stays, guest] = [
      await shop.register(),
      await shop.register(),
      await startGuest(shop),
    ];
    const batchId = crypto.randomUUID();
    const first = await leaves.restore({ batchId });
    await leaves.restore({ batchId });
    await stays.succeed("POST", `/previews/${await stays.restore()}/seen`);
    await guest.restore();

    await shop.sweep();
    expect(await mailsTo(leaves, /ready/), "her page may still be opening").toEqual([]);
    await finishedAgo("3 minutes");
    await shop.sweep();
    expect(await mailsTo(leaves, /ready/)).toMatchObject([
      { subject: "Your 2 photos are ready", text: expect.stringContaining(`/results/${first}`) },
    ]);
    expect(await mailsTo(stays, /ready/)).toEqual([]);
    const everyMail = await shop.withDb((db) => db.select().from(mails));
    expect(everyMail.filter(({ to }) => to.endsWith(".invalid"))).toEqual([]);
  });

  test("one reminder follows an unbought preview, only if asked for, and its link ends them", async () => {
    const agrees = await shop.register({ wantsReminder: true });
    const buys = await shop.register({ wantsReminder: true });
    const neverAsked = await shop.register();
    const look = async (client: Client) => {
      const id = await client.restore();
      await client.succeed("POST", `/previews/${id}/seen`);
      return id;
    };
    for (const client of [agrees, agrees, neverAsked]) await look(client);
    await buys.buy(await look(buys));
    const reminders = (client: Client) => mailsTo(client, /still here/);

    await openedAgo("23 hours");
    expect(await reminders(agrees)).toEqual([]);
    await openedAgo("25 hours");
    await shop.sweep();
    const [reminder, ...more] = await reminders(agrees);
    expect([...more, ...(await reminders(buys)), ...(await reminders(neverAsked))]).toEqual([]);

    const [, token] = /unsubscribe\?token=(\S+)/.exec(reminder.text)!;
    const borrowed = token.replace(agrees.id, buys.id);
    expect(
      (await shop.visitor().call("POST", "/reminders/unsubscribe", { token: borrowed })).status,
    ).toBe(400);
    await shop.visitor().succeed("POST", "/reminders/unsubscribe", { token });
    await shop.sweep((db) => db.update(users).set({ remindedAt: null }));
    expect(await reminders(agrees)).toHaveLength(1);
  });
});

describe("the funnel", () => {
  const visit = (utm_campaign: string) =>
    shop.visitor().succeed("POST", "/visits", { trackingData: { utm_campaign } });

  test("counts each person once at each step, and keeps counting her after she is deleted", async () => {
    const verdicts = async () =>
      (await admin.succeed("GET", "/admin/funnel?dateRange=7")).byVerdict;
    await shop.withDb((db) => db.delete(previewViews));
    await Promise.all(Array.from({ length: 12 }, () => visit("Race")));
    const guest = await startGuest(shop, { utm_campaign: "race" });
    const [bought, left] = await Promise.all([guest.restore(), guest.restore()]);
    await Promise.all(
      [bought, bought, left].map((id) => guest.succeed("POST", `/previews/${id}/seen`)),
    );
    for (const answer of ["price", "face"])
      await guest.succeed("PUT", `/previews/${left}/answer`, { answer });
    const customer = await registerGuest(guest);
    await customer.checkOut(bought);
    await customer.buy();
    const { report } = await customer.data("GET", `/photos/restoration/${bought}`);
    await customer.succeed("DELETE", "/account", { confirmation: PASSWORD });

    expect((await admin.succeed("GET", "/admin/funnel?campaign=race")).byCampaign).toEqual([
      {
        source: "direct",
        campaign: "race",
        counts: { visited: 12, uploaded: 1, previewed: 1, checkedOut: 1, paid: 1 },
      },
    ]);
    expect(await verdicts()).toMatchObject([
      {
        verdict: report.verdict.state,
        previews: 2,
        bought: 1,
        answers: { face: { previews: 1, bought: 0 }, price: { previews: 0 } },
      },
    ]);
  });

  test("invented campaign names cannot grow it without end", async () => {
    const day = new Date().toISOString().slice(0, 10);
    const invented = Array.from({ length: 300 }, (_, n) => ({
      day,
      source: "referral" as const,
      campaign: `x${n}`,
    }));
    await shop.withDb((db) => db.insert(funnelDays).values(invented));
    await Promise.all([visit("one too many"), visit("race")]);
    const { total, byCampaign } = await admin.succeed("GET", "/admin/funnel?source=direct");
    expect(total.visited).toBe(14);
    expect(byCampaign[0]).toMatchObject({ campaign: "race", counts: { visited: 13 } });
    expect(JSON.stringify(byCampaign)).not.toContain("one too many");
  });
});

test("a guest whose login has ended is not told to sign in again", async () => {
  const started = await shop.visitor().fetch("POST", "/auth/guest", {});
  const cookie = started.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  const pageWith = async (headers: Record<string, string>) =>
    (await fetch(`${shop.url}/login?ended=true`, { headers })).text();
  expect(await pageWith({})).toContain("You were signed out");
  expect(await pageWith({ cookie })).toContain("Choose a Photo");
});

describe("guests' room for files", () => {
  const forgetRoom = () =>
    shop.withDb((db) => db.delete(rateLimits).where(like(rateLimits.key, "guestBytesBy%")));
  beforeEach(forgetRoom);
  afterAll(forgetRoom);

  const put = (url: string, body: Uint8Array) =>
    fetch(shop.url + url, { method: "PUT", body: body as BodyInit });

  /** Requests that send a start and then stand still. Gives the statuses of those that are answered. */
  function stall(count: number, url: string, options: RequestOptions, start: Uint8Array | string) {
    const statuses: number[] = [];
    for (let sent = 0; sent < count; sent++) {
      const sender = request(shop.url + url, options, (reply) => statuses.push(reply.statusCode!));
      sender.on("error", () => {}).write(start);
      onTestFinished(() => void sender.destroy());
    }
    return statuses;
  }

  test("is bounded for each guest, each network and the shop, and customers need none of it", async () => {
    async function megabytesGranted(guest: Client, network: string) {
      const headers = { "X-Forwarded-For": network };
      const asks = await Promise.all(
        Array.from({ length: 6 }, () => guest.call("POST", "/uploads", {}, headers)),
      );
      const granted = asks.filter(({ status }) => status !== 429);
      // The address could still be written to, so taking it back makes no room.
      for (const { data } of granted) await guest.succeed("POST", "/uploads/withdraw", data);
      return 50 * granted.length;
    }
    const granted = [];
    for (const network of [1, 1, 1, 2, 3, 4, 5, 6])
      granted.push(await megabytesGranted(await startGuest(shop), `203.0.113.${network}`));
    expect(granted).toEqual([200, 100, 0, 200, 200, 200, 100, 0]);
    expect(await megabytesGranted(await shop.register(), "203.0.113.1")).toBe(300);

    expect(await landingPage()).toContain("Choose a Photo");
    await (await startGuest(shop)).succeed("POST", "/uploads", { size: 20 * MEGABYTE });
    expect(await landingPage()).not.toContain("Choose a Photo");
  });

  test("is what she announced, however many transfers stall at her address", async () => {
    const [guest, photo] = [await startGuest(shop), await smallPhoto()];
    const { url, uploadId } = await guest.data("POST", "/uploads", { size: photo.length });
    expect((await put(url, Buffer.concat([photo, photo]))).status).toBe(413);

    const statuses = stall(20, url, { method: "PUT" }, photo.subarray(0, 100));
    await waitFor("all but one to be turned away", () => statuses.length === 19);
    await waitFor("the last to be on disk", () => shop.storedFiles(uploadId).length > 0);
    expect(shop.storedFiles(uploadId)).toHaveLength(1);

    expect((await put(url, photo)).status, "her own next try takes over").toBe(200);
    await waitFor("the last to be turned away", () => statuses.length === 20);
    expect(new Set(statuses)).toEqual(new Set([409]));
    await guest.succeed("POST", "/uploads/inspect", { uploadId });
  });

  test("counts a restoration from elsewhere as it is stored, and not as it came", async () => {
    const guest = await startGuest(shop);
    const id = await guest.restore();
    const picture = await damagedPhoto(1000, 1000);
    await forgetRoom();
    const { url, uploadId } = await guest.data("POST", "/uploads", { size: picture.length });
    await put(url, picture);
    for (const megabytes of [50, 50, 50, 49.5])
      await guest.succeed("POST", "/uploads", { size: megabytes * MEGABYTE });
    expect((await guest.call("POST", `/studio/${id}/guide`, { uploadId })).status).toBe(429);
  });

  test("also holds her stalled forms", async () => {
    const headers = {
      Authorization: `Bearer ${(await startGuest(shop)).login!.accessToken}`,
      "Content-Type": "multipart/form-data; boundary=x",
      "Content-Length": 50 * MEGABYTE,
    };
    const statuses = stall(20, "/api/photos", { method: "POST", headers }, "--x\r\n");
    await waitFor("all but four to be refused", () => statuses.length === 16);
    expect(new Set(statuses)).toEqual(new Set([429]));
  });

  test("ends while a filling disk still has room for customers", async () => {
    const [guest, photo] = [await startGuest(shop), await smallPhoto()];
    const { url } = await guest.data("POST", "/uploads", { size: photo.length });
    const uploadId = await guest.sendToStorage(photo);
    const gauge = path.join(shop.dataDir, "free-megabytes");
    onTestFinished(() => rmSync(gauge));
    writeFileSync(gauge, "900");

    const refusals = [
      await put(url, photo),
      await guest.call("POST", "/uploads", { size: photo.length }),
      await guest.call("POST", "/photos", { uploadId }),
      await guest.tryUpload(),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([429, 429, 429, 429]);
    expect(await landingPage()).toContain("Restore My First Photo");
    await (await shop.register()).sendToStorage(photo);
  });
});

describe("limits on guests", () => {
  test("one network address makes only so many", async () => {
    const join = () => startGuest(shop, {}, "198.51.100.7");
    await Promise.all([join(), join()]);
    await expect(join()).rejects.toThrow("Many guests have come from your network");
  });

  test("the owner can switch them off, and those who came before still see their photos", async () => {
    const guest = await startGuest(shop);
    const id = await guest.restore();
    expect(await landingPage()).toContain("Choose a Photo");
    await admin.succeed("PUT", "/admin/shop", { allowsGuests: false });

    await expect(startGuest(shop)).rejects.toThrow("Please create a free account");
    expect((await guest.tryUpload()).status).toBe(403);
    expect(await historyOf(guest)).toEqual([id]);
    expect(await landingPage()).not.toContain("Choose a Photo");
    await admin.succeed("PUT", "/admin/shop", { allowsGuests: true });
  });

  test("two guests racing for the shop's last place get one, and customers are not affected", async () => {
    const guests = [await startGuest(shop), await startGuest(shop)];
    await shop.withDb((db) =>
      db
        .update(rateLimits)
        .set({ count: SHOP_LIMIT - 1 })
        .where(like(rateLimits.key, "guestPhotosByShop:%")),
    );
    const tries = await Promise.all(guests.map((guest) => guest.tryUpload()));
    expect(tries.map(({ status }) => status).sort()).toEqual([201, 429]);
    expect(await landingPage()).toContain("Restore My First Photo");
    await (await shop.register()).restore({ bytes: await smallPhoto() });
  });
});
