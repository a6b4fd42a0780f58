import { once } from "node:events";
import { request } from "node:http";
import { PassThrough } from "node:stream";
import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { accountTokens, rateLimits } from "@/db/schema";
import { linkIn, LocalSmtp } from "../fakes/smtp";
import { Client } from "../harness/client";
import { startGuest } from "../harness/guests";
import { PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

let smtp: LocalSmtp;
let shop: Shop;

beforeAll(async () => {
  smtp = await new LocalSmtp().start();
  shop = await Shop.start(smtp.variables);
});
afterAll(() => Promise.all([shop?.stop(), smtp?.stop()]));

const newAddress = () => `${crypto.randomUUID()}@example.com`;
const giveAddress = (client: Client, email: string) => client.call("PUT", "/auth/email", { email });
const isSignedIn = async (client: Client) => (await client.call("GET", "/auth/profile")).success;

async function accountFromAddress(trackingData?: object) {
  const client = await startGuest(shop, trackingData);
  const email = newAddress();
  await client.succeed("PUT", "/auth/email", { email });
  return { client, email };
}

async function nextLink(email: string, subject: RegExp, ask: () => Promise<unknown>) {
  const earlier = smtp.mailsTo(email, subject).length;
  await ask();
  return linkIn(await waitFor("the link", () => smtp.mailsTo(email, subject)[earlier]));
}

const askForLink = (email: string, { asker = shop.visitor(), next = "/" } = {}) =>
  nextLink(email, /sign-in link/, () =>
    asker.succeed("POST", "/auth/sign-in-link", { email, next }),
  );

const open = (link: URL, opener = shop.visitor()) =>
  opener.call("POST", "/auth/sign-in-link/confirm", { token: link.searchParams.get("token") });

describe("a guest who gives only her address", () => {
  test("pays, and keeps her photo and her campaign", async () => {
    const guest = await startGuest(shop, { utm_source: "fb", utm_campaign: "birthday" });
    const id = await guest.restore();
    const email = newAddress();
    expect((await giveAddress(guest, "mother@nowhere")).status).toBe(400);
    const user = { email, role: "user", firstName: "", hasPassword: false, isEmailVerified: false };
    expect(await giveAddress(guest, email.toUpperCase())).toMatchObject({ user });
    // As after a lost reply.
    expect(await giveAddress(guest, email)).toMatchObject({ user });

    expect(await guest.buy(id)).toMatchObject({ status: "paid", buyer: { name: "", email } });
    await smtp.waitForMail(email, /receipt/);
    expect(await (await shop.admin()).succeed("GET", `/admin/users/${guest.id}`)).toMatchObject({
      source: "facebook",
      campaign: "birthday",
      restorationCount: 1,
    });
  });

  test("gets nothing of an account by typing its address, and stays a guest", async () => {
    const customer = await shop.register();
    const guest = await startGuest(shop);
    expect(await giveAddress(guest, customer.email)).toMatchObject({ code: "email_taken" });
    expect((await guest.call("GET", "/orders")).code).toBe("account_required");

    const typed = await accountFromAddress();
    expect((await giveAddress(guest, typed.email)).code).toBe("email_taken");
    expect((await giveAddress(typed.client, customer.email)).code).toBe("email_taken");
    // A password guards the other way to change an address.
    expect((await giveAddress(customer, newAddress())).code).toBe("conflict");
  });

  test("corrects a slip after paying, which ends the wrong address's links", async () => {
    const { client, email: mistyped } = await accountFromAddress();
    const id = await client.restore();
    const order = await client.buy(id);
    const strangersLink = await askForLink(mistyped);

    const email = newAddress();
    expect((await giveAddress(client, email)).user.email).toBe(email);
    await smtp.waitForMail(email, /receipt/);
    expect((await client.data("GET", `/orders/${order.id}`)).buyer.email).toBe(email);
    expect((await open(strangersLink)).status).toBe(400);

    const elsewhere = new Client(shop.url, await open(await askForLink(email)));
    expect(await elsewhere.isPaid(id)).toBe(true);
    expect((await giveAddress(elsewhere, newAddress())).code).toBe("conflict");
  });

  test("that has lost its browser is corrected by the owner, once and on the record", async () => {
    const { client } = await accountFromAddress();
    const id = await client.restore();
    await client.buy(id);
    const { user } = await client.succeed("GET", "/auth/profile");
    const admin = await shop.admin();
    const correct = (email: string) =>
      admin.call("PATCH", `/admin/users/${user.id}/email`, { email });

    expect((await correct((await accountFromAddress()).email)).code).toBe("email_taken");
    const email = newAddress();
    expect((await correct(email)).data.email).toBe(email);
    await smtp.waitForMail(email, /receipt/);
    expect(await new Client(shop.url, await open(await askForLink(email))).isPaid(id)).toBe(true);
    expect((await correct(newAddress())).message).toContain("only its holder");
    expect(JSON.stringify(await admin.call("GET", "/admin/audit"))).toContain("user.email");
  });

  test("can add a password, or delete the account with the address", async () => {
    const keeping = await accountFromAddress();
    await keeping.client.succeed("PUT", "/auth/change-password", { newPassword: PASSWORD });
    expect(await isSignedIn(await shop.login(keeping.email))).toBe(true);

    const { client, email } = await accountFromAddress();
    await client.succeed("DELETE", "/account", { confirmation: email });
    expect(await isSignedIn(client)).toBe(false);
  });
});

describe("whoever proves a typed address locks out the browser that typed it", () => {
  test("by a sign-in link, and a password that was set meanwhile goes too", async () => {
    const { client, email } = await accountFromAddress();
    await client.succeed("PUT", "/auth/change-password", { newPassword: PASSWORD });
    const { user } = await open(await askForLink(email));

    expect(user).toMatchObject({ isEmailVerified: true, hasPassword: false });
    expect(await isSignedIn(client)).toBe(false);
    const { refreshToken } = client.login!;
    expect((await shop.visitor().call("POST", "/auth/refresh", { refreshToken })).status).toBe(401);
  });

  test("by a password reset", async () => {
    const { client, email } = await accountFromAddress();
    const link = await nextLink(email, /Reset/, () =>
      shop.visitor().succeed("POST", "/auth/forgot-password", { email }),
    );
    const token = link.searchParams.get("token");
    await shop.visitor().succeed("POST", "/auth/reset-password", { token, password: PASSWORD });
    expect(await isSignedIn(client)).toBe(false);
  });

  test("even while a change of password is on its way", async () => {
    const { client, email } = await accountFromAddress();
    const link = await askForLink(email);
    const body = new PassThrough();
    const change = request(`${shop.url}/api/auth/change-password`, {
      method: "PUT",
      headers: {
        Authorization: `Bearer ${client.login!.accessToken}`,
        "Content-Type": "application/json",
      },
    });
    body.pipe(change);
    body.write("{");
    await isSignedIn(client);
    await open(link);
    body.end(`"newPassword": ${JSON.stringify(PASSWORD)}}`);
    const [{ statusCode }] = await once(change, "response");
    expect(statusCode).toBe(401);
    const signIn = await shop.visitor().call("POST", "/auth/login", { email, password: PASSWORD });
    expect(signIn.success).toBe(false);
  });

  test("by the confirmation that it asked for, unless it opens that itself", async () => {
    for (const opensItself of [false, true]) {
      const { client, email } = await accountFromAddress();
      const link = await nextLink(email, /link/, () =>
        client.succeed("POST", "/auth/resend-verification"),
      );
      expect((await open(link, opensItself ? client : undefined)).user.isEmailVerified).toBe(true);
      expect(await isSignedIn(client)).toBe(opensItself);
    }
  });
});

describe("a sign-in link", () => {
  test("outlives a mail scanner, works once, and brings the guest's photos to any browser", async () => {
    const customer = await shop.register();
    const guest = await startGuest(shop, { utm_campaign: "return" });
    const id = await guest.restore();
    const earlier = await askForLink(customer.email);
    const link = await askForLink(customer.email, { asker: guest });

    const scanned = await fetch(link);
    expect(await scanned.text()).toContain(customer.email);
    expect(scanned.headers.getSetCookie()).toEqual([]);

    const tries = await Promise.all([open(link), open(link)]);
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await open(earlier)).status).toBe(400);
    const signedIn = new Client(
      shop.url,
      tries.find(({ success }) => success),
    );
    expect(await signedIn.data("GET", "/photos/history")).toMatchObject([{ id }]);
    // Asking for the link gave her browser no way in.
    expect((await guest.call("GET", "/photos/history")).status).toBe(401);
  });

  test("leaves a proved account's other devices signed in", async () => {
    const { email } = await accountFromAddress();
    const phone = new Client(shop.url, await open(await askForLink(email)));
    await open(await askForLink(email));
    expect(await isSignedIn(phone)).toBe(true);
  });

  test("ends after an hour, with a new password, and with the account's deactivation", async () => {
    const customer = await shop.register();
    const lapsing = await askForLink(customer.email);
    await shop.withDb((db) =>
      db
        .update(accountTokens)
        .set({ expiresAt: sql`${accountTokens.expiresAt} - interval '1 hour'` })
        .where(eq(accountTokens.userId, customer.id)),
    );
    expect((await open(lapsing)).status).toBe(400);

    const beforeChange = await askForLink(customer.email);
    const passwords = { currentPassword: PASSWORD, newPassword: PASSWORD };
    await customer.succeed("PUT", "/auth/change-password", passwords);
    expect((await open(beforeChange)).status).toBe(400);

    const last = await askForLink(customer.email);
    await (
      await shop.admin()
    ).succeed("PATCH", `/admin/users/${customer.id}/status`, { isActive: false });
    expect((await open(last)).success).toBe(false);
  });

  test("leads only to the shop's own pages", async () => {
    const { email } = await shop.register();
    const wayOn = async (next: string) =>
      (await askForLink(email, { next })).searchParams.get("next");
    expect(await wayOn("/checkout?photos=1")).toBe("/checkout?photos=1");
    for (const next of [
      "https://example.org",
      "//example.org",
      "/api/auth/google",
      "/%61pi/health",
    ])
      expect(await wayOn(next)).toBe("/");
  });

  test("is sent five times an hour, and answers alike for an unknown address", async () => {
    await shop.withDb((db) => db.delete(rateLimits));
    for (const email of [(await shop.register()).email, newAddress()]) {
      const statuses = [];
      for (let asked = 0; asked < 6; asked++)
        statuses.push((await shop.visitor().call("POST", "/auth/sign-in-link", { email })).status);
      expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    }
  });
});
