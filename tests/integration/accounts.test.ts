import { request } from "node:http";
import { count, eq, sql } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import * as schema from "@/db/schema";
import { linkIn, LocalSmtp } from "../fakes/smtp";
import { Client } from "../harness/client";
import { SERVER_URL } from "../harness/database";
import { ADDRESS, sizeOf, smallPhoto } from "../harness/photos";
import { PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

const NEW_PASSWORD = "Another-horse-8";
let smtp: LocalSmtp;
let shop: Shop;

beforeAll(async () => {
  smtp = await new LocalSmtp().start();
  shop = await Shop.start({ ...smtp.variables, ADMIN_EMAIL: "", ADMIN_PASSWORD: "" });
});
afterAll(() => Promise.all([shop?.stop(), smtp?.stop()]));

const statusOfProfile = async (client: Client) =>
  (await client.call("GET", "/auth/profile")).status;

async function resetToken(email: string) {
  const earlier = smtp.mailsTo(email, /Reset/).length;
  await shop.visitor().succeed("POST", "/auth/forgot-password", { email });
  const mail = await waitFor("the reset mail", () => smtp.mailsTo(email, /Reset/)[earlier]);
  return linkIn(mail).searchParams.get("token");
}

const tokenMailedTo = async (email: string, subject: RegExp) =>
  linkIn(await smtp.waitForMail(email, subject)).searchParams.get("token");

async function confirmAddress({ email }: Client) {
  const token = await tokenMailedTo(email, /confirm your e-mail/);
  await shop.visitor().succeed("POST", "/auth/verify-email", { token });
}

test("the printed link makes the first admin, once", async () => {
  const token = shop.log.match(/setup\?token=(\S+)/)![1];
  const account = {
    token,
    firstName: "Shop",
    lastName: "Owner",
    email: "first@example.com",
    password: PASSWORD,
  };
  expect((await shop.visitor().succeed("POST", "/auth/setup", account)).user.role).toBe("admin");
  expect(
    (await shop.visitor().call("POST", "/auth/setup", { ...account, email: "second@example.com" }))
      .status,
  ).toBe(400);

  expect(await (await fetch(`${shop.url}/setup?token=${token}`)).text()).toContain(
    "This link no longer works",
  );

  const admin = await shop.login("first@example.com");
  expect((await admin.call("DELETE", "/account", { confirmation: PASSWORD })).message).toMatch(
    /last active admin/,
  );
});

describe("registration", () => {
  test.each([
    [{ firstName: "  " }, "First name is required"],
    [{ email: "nobody" }, "Please enter a valid email address"],
    [{ email: "a@example.com, b@example.com" }, "Please enter a valid email address"],
    [{ password: "Sh0rt!" }, "at least 8 characters"],
    [{ password: "NoSpecial123" }, "special character"],
  ])("refuses %j", async (fields, message) => {
    await expect(shop.register(fields)).rejects.toThrow(message);
  });

  test("ignores a role, and treats an address in any case as one", async () => {
    const customer = await shop.register({ email: " Mixed.Case@Example.com ", role: "admin" });
    expect(customer.login!.user).toMatchObject({
      email: "mixed.case@example.com",
      role: "user",
      isEmailVerified: false,
    });
    await expect(shop.register({ email: "MIXED.CASE@example.com" })).rejects.toThrow(
      "already exists",
    );
  });
});

describe("logins", () => {
  test("a refresh token works once, and never as an access token", async () => {
    const { login } = await shop.register();
    const refresh = (refreshToken: string) =>
      shop.visitor().call("POST", "/auth/refresh", { refreshToken });
    expect(
      await statusOfProfile(new Client(shop.url, { ...login!, accessToken: login!.refreshToken })),
    ).toBe(401);
    expect((await refresh(login!.accessToken)).status).toBe(401);

    const renewed = await refresh(login!.refreshToken);
    expect((await refresh(login!.refreshToken)).status).toBe(401);
    const client = new Client(shop.url, renewed);
    expect(await statusOfProfile(client)).toBe(200);

    await client.succeed("POST", "/auth/logout");
    expect(await statusOfProfile(client)).toBe(401);
    expect((await refresh(renewed.refreshToken)).status).toBe(401);
  });

  test("the cookie is httpOnly, works for the API, and is useless from another site", async () => {
    const { email } = await shop.register();
    const visitor = shop.visitor();
    const cookies = (
      await visitor.fetch("POST", "/auth/login", { email, password: PASSWORD })
    ).headers.getSetCookie();
    const session = cookies.find((cookie) => cookie.includes("session-token"))!;
    expect(session).toMatch(/HttpOnly.*SameSite=lax/i);

    const rename = (Origin: string) =>
      visitor.call(
        "PUT",
        "/auth/profile",
        { firstName: "New" },
        { Cookie: session.split(";")[0], Origin },
      );
    expect((await rename("https://elsewhere.example")).status).toBe(403);
    expect((await rename(shop.url)).user.firstName).toBe("New");
  });

  test("guessing is stopped, even when the guesses come at once", async () => {
    const { email } = await shop.register();
    const guess = () =>
      shop.visitor().fetch("POST", "/auth/login", { email, password: "Wrong-guess-1" });
    const answers = await Promise.all(Array.from({ length: 14 }, guess));
    const limited = answers.filter(({ status }) => status === 429);
    expect(limited).toHaveLength(4);
    expect(Number(limited[0].headers.get("retry-after"))).toBeGreaterThan(0);
    await expect(shop.login(email)).rejects.toThrow("Too many attempts");
  });

  test("a password change needs the old one, and ends the other logins", async () => {
    const here = await shop.register();
    const elsewhere = await shop.login(here.email);
    const change = (currentPassword: string) =>
      here.call("PUT", "/auth/change-password", { currentPassword, newPassword: NEW_PASSWORD });
    expect((await change("wrong")).message).toBe("Current password is incorrect");
    await change(PASSWORD);
    expect([await statusOfProfile(here), await statusOfProfile(elsewhere)]).toEqual([200, 401]);
    const mail = await smtp.waitForMail(here.email, /password has been changed/);
    expect(linkIn(mail).pathname).toBe("/forgot-password");
    expect(smtp.mailsTo(here.email, /password has been changed/)).toHaveLength(1);
    await expect(shop.login(here.email)).rejects.toThrow("Invalid email or password");
  });
});

describe("password reset", () => {
  test("does not reveal who has an account", async () => {
    const ask = (email: string) => shop.visitor().call("POST", "/auth/forgot-password", { email });
    expect(await ask("nobody@example.com")).toEqual(await ask((await shop.register()).email));
  });

  test("works once, and ends every login and other link", async () => {
    const customer = await shop.register();
    const [older, token] = [await resetToken(customer.email), await resetToken(customer.email)];
    const reset = (token: unknown) =>
      shop.visitor().call("POST", "/auth/reset-password", { token, password: NEW_PASSWORD });
    expect([
      (await reset(token)).status,
      (await reset(token)).status,
      (await reset(older)).status,
    ]).toEqual([200, 400, 400]);
    await smtp.waitForMail(customer.email, /password has been changed/);
    expect(await statusOfProfile(customer)).toBe(401);
    expect((await shop.login(customer.email, NEW_PASSWORD)).login!.user).toMatchObject({
      isEmailVerified: true,
    });
  });

  test("expires", async () => {
    const token = await resetToken((await shop.register()).email);
    await shop.withDb((db) => db.update(schema.accountTokens).set({ expiresAt: new Date() }));
    expect(
      (await shop.visitor().call("POST", "/auth/reset-password", { token, password: NEW_PASSWORD }))
        .message,
    ).toMatch(/expired/);
  });
});

describe("a change of address", () => {
  const freshAddress = () => `${crypto.randomUUID()}@example.com`;
  const ask = (customer: Client, newEmail: string, currentPassword = PASSWORD) =>
    customer.call("PUT", "/auth/change-email", { newEmail, currentPassword });
  const confirm = async (customer: Client, token: string | null) =>
    (await customer.call("POST", "/auth/change-email/confirm", { token })).status;
  async function linkTo(customer: Client, newEmail: string) {
    expect((await ask(customer, newEmail)).status).toBe(200);
    return tokenMailedTo(newEmail, /confirm your new/);
  }

  test("needs the password, the newest link and the login, and ends the old address's links", async () => {
    const [customer, other] = [await shop.register(), await shop.register()];
    const [mistyped, wanted] = [freshAddress(), freshAddress()];
    await confirmAddress(customer);
    const reset = await resetToken(customer.email);
    expect((await ask(customer, other.email, "wrong")).message).toMatch(/password is incorrect/);
    expect((await ask(customer, other.email)).code).toBe("email_taken");
    const [older, token] = [await linkTo(customer, mistyped), await linkTo(customer, wanted)];
    await smtp.waitForMail(customer.email, /about to change/);
    await expect(shop.login(wanted)).rejects.toThrow("Invalid email or password");

    expect([
      await confirm(shop.visitor(), token),
      await confirm(other, token),
      await confirm(customer, older),
      await confirm(customer, token),
      await confirm(customer, token),
    ]).toEqual([401, 400, 400, 200, 400]);
    expect((await smtp.waitForMail(customer.email, /has been changed/)).text).toContain(wanted);
    expect((await shop.login(wanted)).id).toBe(customer.id);
    await expect(shop.login(customer.email)).rejects.toThrow("Invalid email or password");
    const oldLink = { token: reset, password: NEW_PASSWORD };
    expect((await shop.visitor().call("POST", "/auth/reset-password", oldLink)).status).toBe(400);
  });

  test.runIf(SERVER_URL).each([
    ["reset-password", resetToken],
    ["verify-email", (email: string) => tokenMailedTo(email, /confirm your e-mail/)],
  ])("cannot deadlock with %s", async (route, tokenFor) => {
    const { id, email } = await shop.register();
    const body = { token: await tokenFor(email), password: NEW_PASSWORD };
    const waiters = sql`select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))`;
    // The change's own steps, held open between the two.
    const { reply } = await shop.withDb((db) =>
      db.transaction(async (tx) => {
        await tx.select().from(schema.users).where(eq(schema.users.id, id)).for("no key update");
        const reply = shop.visitor().call("POST", `/auth/${route}`, body);
        await waitFor("the link to wait", () => tx.$count(sql`(${waiters}) as waiters`));
        await tx.delete(schema.accountTokens).where(eq(schema.accountTokens.userId, id));
        return { reply };
      }),
    );
    expect((await reply).status).toBe(400);
  });

  test("mends a mistyped address without telling its holder the right one", async () => {
    const [customer, wanted] = [await shop.register(), freshAddress()];
    await confirm(customer, await linkTo(customer, wanted));

    expect(await customer.data("GET", "/auth/profile")).toMatchObject({
      email: wanted,
      isEmailVerified: true,
    });
    await smtp.waitForMail(customer.email, /has been changed/);
    expect(JSON.stringify(smtp.mailsTo(customer.email, /./))).not.toContain(wanted);
  });

  test.each<[string, (customer: Client, wanted: string) => Promise<unknown>, number]>([
    ["calling it off", (customer) => customer.succeed("DELETE", "/auth/change-email"), 400],
    [
      "a new password",
      (customer) =>
        customer.succeed("PUT", "/auth/change-password", {
          currentPassword: PASSWORD,
          newPassword: NEW_PASSWORD,
        }),
      400,
    ],
    ["a registration of the new address", (_, email) => shop.register({ email }), 409],
  ])("is stopped by %s", async (_, stop, status) => {
    const [customer, wanted] = [await shop.register(), freshAddress()];
    const token = await linkTo(customer, wanted);
    await stop(customer, wanted);
    expect(await confirm(customer, token)).toBe(status);
  });
});

test("what a visitor wrote belongs to an account only once it has confirmed her address", async () => {
  const admin = await shop.login("first@example.com");
  const email = "aunt@example.com";
  const question = { name: "Aunt", email, message: "Is my plate lost?" };
  await shop.visitor().succeed("POST", "/support", question, { "X-Forwarded-For": "192.0.2.8" });
  const [{ id }] = (await admin.succeed("GET", `/admin/support?search=${email}`)).requests;
  const request = () => admin.call("GET", `/admin/support/${id}`);
  const exportOf = async (account: Client) =>
    strFromU8(unzipSync(await account.bytes("/account/export"))["account.json"]);
  const mailsQuotingHer = () =>
    shop.withDb((db) => db.$count(schema.mails, eq(schema.mails.supportRequestId, id)));

  const stranger = await shop.register({ email });
  await admin.succeed("POST", `/admin/support/${id}/answers`, { message: "No.", closes: false });
  expect(await exportOf(stranger)).not.toContain(question.message);
  expect((await request()).customer).toBeNull();
  await smtp.waitForMail(email, /confirm/);
  await stranger.succeed("DELETE", "/account", { confirmation: PASSWORD });
  expect(await request()).toMatchObject({ answers: [{ message: "No." }] });
  expect(await mailsQuotingHer()).toBe(2);

  const aunt = await shop.register({ email });
  await waitFor("her own link", () => smtp.mailsTo(email, /confirm/)[1]);
  await confirmAddress(aunt);
  expect(await exportOf(aunt)).toContain(question.message);
  expect((await request()).customer.id).toBe(aunt.id);
  await aunt.succeed("DELETE", "/account", { confirmation: PASSWORD });
  expect([(await request()).code, await mailsQuotingHer()]).toEqual(["not_found", 0]);
});

test("a support request reaches the shop as text, ten times an hour at most", async () => {
  const question = {
    name: "Ann\r\nBcc: other@example.com",
    email: "ann@example.com",
    message: '<a href="/">Hello</a>',
  };
  const ask = () => shop.visitor().call("POST", "/support", question);
  const replies = await Promise.all(Array.from({ length: 11 }, ask));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);

  const mail = await smtp.waitForMail("first@example.com", /Support request from Ann Bcc/);
  expect(mail.text).toContain(question.message);
  expect(mail.html).not.toContain("<a href");
  expect(smtp.mailsTo("other@example.com", /./)).toEqual([]);
});

test("the export holds the data and originals, and unpaid results keep their watermark", async () => {
  const customer = await shop.register({
    trackingData: { utm_source: "newsletter", unknown: "x" },
  });
  await customer.buy(await customer.restore({ name: "same.jpg" }));
  await customer.restore({ name: "same.jpg" });

  const files = unzipSync(await customer.bytes("/account/export"));
  expect(Buffer.from(files["originals/same (2).jpg"]).equals(await smallPhoto())).toBe(true);
  expect((await sizeOf(files["restored/same_enhanced.jpg"])).width).toBe(640);
  expect(Object.keys(files).filter((name) => name.endsWith("_watermarked.jpg"))).toHaveLength(3);
  const account = JSON.parse(strFromU8(files["account.json"]));
  expect(account).toMatchObject({ profile: { email: customer.email }, orders: [{ total: 19.99 }] });
  expect(account.tracking).toEqual({ utm_source: "newsletter" });
});

test("deleting an account waits for open prints, then leaves only anonymous totals", async () => {
  const admin = await shop.login("first@example.com");
  const customer = await shop.register({ lastName: "Vanishing", email: "vanishing@example.com" });
  await confirmAddress(customer);
  const id = await customer.restore({ name: "vanishing.jpg" });
  await customer.buy(id);
  await customer.data("POST", "/cart/print", {
    restorationId: id,
    productSku: "GLOBAL-PHO-4X6",
    copies: 1,
    ...ADDRESS,
    recipientName: "Vanishing",
  });
  const order = await customer.orderWhen(
    (await customer.buy()).id,
    ({ prints }) => prints[0].status === "submitted",
  );

  // Signed in under another address, and signed out under the account's own.
  const fromHome = { "X-Forwarded-For": "192.0.2.7" };
  const question = { name: "Vanishing", email: "work@example.com", message: "I am vanishing." };
  await customer.succeed("POST", "/support", question, fromHome);
  await shop
    .visitor()
    .succeed("POST", "/support", { ...question, email: "Vanishing@example.com" }, fromHome);

  const deleteAccount = () => customer.call("DELETE", "/account", { confirmation: PASSWORD });
  expect((await deleteAccount()).message).toMatch(/prints are still being made/);
  for (let stage = 0; stage < 2; stage++)
    await admin.data("POST", `/admin/test-lab/${order.prints[0].id}/advance`);
  expect(
    (await customer.data("GET", `/orders/${order.id}`)).prints[0].shipments[0].trackingUrl,
  ).toContain("/test-tracking/");

  expect((await deleteAccount()).status).toBe(200);
  expect(await statusOfProfile(customer)).toBe(401);
  expect([...shop.storedFiles(id), ...shop.storedFiles(order.prints[0].id)]).toEqual([]);
  await shop.withDb(async (db) => {
    for (const table of Object.values(schema)) {
      expect(JSON.stringify(await db.select().from(table))).not.toMatch(/vanishing/i);
    }
    expect(await db.select().from(schema.mails)).toContainEqual(
      expect.objectContaining({ replyTo: "ann@example.com" }),
    );
    expect(await db.select().from(schema.orders)).toContainEqual(
      expect.objectContaining({ id: order.id, userId: null, chargedCents: 1000 }),
    );
    expect(await db.select({ total: count() }).from(schema.printOrders)).toEqual([{ total: 1 }]);
  });
});

describe("local mode", () => {
  const statusWith = (path: string, headers: Record<string, string>) =>
    new Promise((resolve) =>
      request(shop.url + path, { headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );

  test.each(["/login", "/api/health"])("%s answers only for loopback hosts", async (path) => {
    expect(await statusWith(path, { Host: "localhost:3000" })).toBe(200);
    expect(await statusWith(path, { Host: "shop.example" })).toBe(403);
    expect(await statusWith(path, { "X-Forwarded-Host": "tunnel.example" })).toBe(403);
    expect(await statusWith(path, { Forwarded: "for=192.0.2.1;host=tunnel.example" })).toBe(403);
  });

  test("serves robots, a sitemap, sharing metadata and security headers", async () => {
    const text = async (path: string) => (await fetch(shop.url + path)).text();
    expect(await text("/robots.txt")).toContain(`Sitemap: ${shop.url}/sitemap.xml`);
    expect(await text("/sitemap.xml")).toContain(`${shop.url}/refund-policy`);
    const login = await fetch(`${shop.url}/login`);
    expect(await login.text()).toContain('property="og:image"');
    expect(login.headers.get("content-security-policy")).toMatch(
      /script-src 'self' 'nonce-[\w-]+';/,
    );
    expect(login.headers.get("x-content-type-options")).toBe("nosniff");
  });
});
