import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { artistJobs, mails, supportRequests, users } from "@/db/schema";
import { ago, DAY, fromNow, HOUR, MINUTE } from "@/lib/domain/time";
import { smallPhoto } from "@/tests/harness/photos";
import type { Client } from "../../harness/client";
import { PASSWORD, Shop } from "../../harness/shop";
import { waitFor } from "../../harness/wait";
import { MOMENTS, rowsOf, seedBooks } from "./seed";

let shop: Shop;
let admin: Client;

beforeAll(async () => {
  shop = await Shop.start();
  await shop.withDb(seedBooks);
  admin = await shop.admin();
});
afterAll(() => shop.stop());

const get = (path: string, query: Record<string, string> = {}) =>
  admin.succeed("GET", `/admin/${path}?${new URLSearchParams(query)}`);

async function csvLines(file: string) {
  return (await admin.bytes(`/admin/export/${file}`)).toString().split("\r\n").slice(0, -1);
}

// Every expected figure is worked out from the rows in seed.ts, with none of the shop's code.
describe("the dashboard", () => {
  test("splits the months at midnight UTC, and nets out refunds and lost disputes", async () => {
    expect(await get("dashboard")).toMatchObject({
      totalUsers: 5,
      activeUsers: 4,
      totalRestorations: 10,
      pendingRestorations: 3,
      completedRestorations: 3,
      errorRestorations: 4,
      // 100.00 before, 17.99 + 19.99 last month, and 50.97 + 6.00 in this one.
      totalRevenue: 194.95,
      monthlyRevenue: 56.97,
      trends: {
        totalUsers: 25,
        activeUsers: 33.3,
        totalRestorations: 66.7,
        pendingRestorations: 100,
        completedRestorations: 50,
        errorRestorations: -50,
        totalRevenue: 41.3,
        monthlyRevenue: 50,
      },
    });
  });

  test("charts each month, the empty ones too", async () => {
    const { chart } = await get("dashboard", { period: "months" });
    expect(chart).toHaveLength(12);
    expect(chart.slice(-4)).toMatchObject([
      { revenue: 0, restorations: 0 },
      { revenue: 100, restorations: 2 },
      { revenue: 37.98, restorations: 4 },
      {
        revenue: 56.97,
        restorations: 4,
        date: MOMENTS.firstOfThisMonth.toISOString().slice(0, 10),
      },
    ]);
    expect((await get("dashboard")).chart).toHaveLength(30);
  });

  test("lists what needs attention, and sends stuck mail again", async () => {
    expect((await get("dashboard")).needsAttention).toMatchObject([
      { kind: "failedJobs", total: 3 },
      { kind: "overdueWork", total: 1, items: [{ title: "late.jpg" }] },
      { kind: "unclaimedJobs", total: 1 },
      { kind: "disputes", total: 1 },
      { kind: "unsentMail", total: 1, items: [{ detail: "Mailbox full" }] },
      { kind: "launchChecklist" },
    ]);
    expect(await admin.data("POST", "/admin/mail/resend")).toEqual({ count: 1 });
    await waitFor(
      "the mail to go",
      async () => (await get("dashboard")).needsAttention.length === 5,
    );
  });
});

describe("lists", () => {
  test.each([
    ["0%.", ["100%.jpg"]],
    ["A_B", ["a_b.jpg"]],
    ["\\", ["back\\slash.jpg"]],
    ["'s \"b", ['Nan\'s "best".jpg']],
    ["' or 1=1 --", []],
  ])("a search for %s is plain text", async (search, names) => {
    const { restorations, total } = await get("restorations", { search });
    expect(restorations).toMatchObject(names.map((originalFileName) => ({ originalFileName })));
    expect(total).toBe(names.length);
  });

  test.each([
    ["restorations", { search: "O'BRIEN_" }, 10],
    ["restorations", { search: "100" }, 10],
    ["restorations", { search: "seeded o'brien" }, 10],
    ["restorations", { search: "XB" }, 1],
    ["restorations", { search: "brien", status: "error" }, 4],
    ["restorations", { mode: "ai" }, 1],
    ["restorations", { isPaid: "false", status: "completed" }, 2],
    ["users", { search: "brien_100%" }, 1],
    ["users", { search: "seeded o'brien \"" }, 1],
    ["users", { search: "O’Brien, Seeded" }, 1],
    ["users", { search: "senior obrien" }, 1],
    ["users", { search: "obrien r" }, 0],
    ["users", { search: "zoe" }, 1],
    ["users", { search: "’" }, 0],
    ["users", { isActive: "false" }, 1],
    ["users", { provider: "google" }, 1],
    ["users", { role: "admin" }, 1],
    ["orders", {}, 7],
    ["orders", { search: "%" }, 6],
    ["orders", { status: "expired" }, 1],
  ])("%s with %o has %i", async (list, query, total) => {
    const page = await get(list, query);
    expect([page.total, page[list].length]).toEqual([total, total]);
  });

  test.each([{}, { search: "jpg" }] as Record<string, string>[])(
    "pages of %o neither skip nor repeat",
    async (query) => {
      const pages = await Promise.all(
        ["1", "2", "3", "4"].map((page) => get("restorations", { ...query, page, limit: "4" })),
      );
      expect(pages.map((page) => page.restorations.length)).toEqual([4, 4, 2, 0]);
      expect(pages.flatMap((page) => page.restorations)).toEqual(
        (await get("restorations")).restorations,
      );
      expect(pages[0]).toMatchObject({ page: 1, total: 10, totalPages: 3 });
    },
  );

  test.each([
    "restorations?page=0",
    "restorations?page=1.5",
    "restorations?page=1e99",
    "restorations?limit=101",
    "restorations?status=done",
    "restorations?isPaid=maybe",
    "restorations?isOverdue=maybe",
    "users?role=owner",
    "users?page=abc",
    "orders?status=x",
    "tracking?dateRange=8",
    "tracking?source=bing",
    "dashboard?period=years",
    "audit?action=x",
    "export/users.csv?isActive=2",
  ])("%s is refused by name", async (path) => {
    const parameter = /\?(\w+)=/.exec(path)![1];
    expect(await admin.call("GET", `/admin/${path}`)).toMatchObject({
      status: 400,
      message: expect.stringContaining(parameter),
    });
  });

  test("exports open in Excel and hold no formula", async () => {
    const lines = await csvLines("users.csv?provider=google");
    expect(lines).toEqual([
      expect.stringMatching(/^\uFEFFUser ID,First name/),
      expect.stringContaining(`,'=HYPERLINK(1),"Zoë;'+1",`),
    ]);
    expect(await csvLines("orders.csv?status=partially_refunded")).toEqual([
      expect.any(String),
      expect.stringContaining(",35.98,35.98,17.99,17.99,"),
    ]);
  });
});

describe("tracking", () => {
  beforeAll(async () => {
    const buyer = await shop.register({ trackingData: { gclid: "AbC-1", utm_campaign: "Spring" } });
    const browser = await shop.register({
      trackingData: { utm_source: "GOOGLE", utm_medium: "CPC", campaign: "SPRING" },
    });
    await shop.register({ trackingData: { fbclid: "x" } });
    await buyer.upload({ mode: "human" });
    await browser.data("DELETE", `/photos/restore/${await browser.upload({ mode: "human" })}`);

    await shop.withDb(async (db) => {
      const { user, sale } = rowsOf(db);
      // The rows of the tests above leave every range.
      await db
        .update(users)
        .set({ createdAt: ago(1000 * DAY) })
        .where(eq(users.hasUploaded, false));
      await db
        .update(users)
        .set({ createdAt: ago(7 * DAY - 10 * MINUTE) })
        .where(eq(users.source, "facebook"));
      await sale(buyer.id, ago(MINUTE), 3499);
      await sale(buyer.id, ago(MINUTE), 3598, { refundedCents: 1799 });
      await sale(buyer.id, ago(MINUTE), 1000, { conversionSentAt: ago(MINUTE) });

      const earlier = await user(ago(7 * DAY + MINUTE), {
        source: "email",
        campaign: "winter",
        adsConsent: false,
        tracking: { gclid: "declined" },
      });
      await sale(earlier, ago(7 * DAY + MINUTE), 5000);
      await sale(earlier, ago(DAY), 900);
      await user(ago(14 * DAY - 10 * MINUTE));

      // Beyond the default range: ten campaigns that bring sign-ups, and one that brings money.
      for (let index = 0; index < 20; index++)
        await user(ago(70 * DAY), { campaign: `crowded-${index % 10}` });
      const tracking = { gbraid: "Iphone-1" };
      const rare = await user(ago(70 * DAY), { source: "google", campaign: "rare", tracking });
      await sale(rare, ago(69 * DAY), 20_000);

      // More than one batch of an export, all at one instant.
      const crowd = Array.from({ length: 1100 }, (_, index) => ({
        email: `crowd${index}@example.com`,
        firstName: "A",
        lastName: "B",
        createdAt: ago(500 * DAY),
      }));
      await db.insert(users).values(crowd);
    });
  });

  test("follows a week's sign-ups through the funnel, against the week before", async () => {
    const google = { source: "google", signedUp: 2, uploaded: 2, paid: 1, revenue: 62.98 };
    expect(await get("tracking", { dateRange: "7" })).toMatchObject({
      totalUsers: 3,
      userTrend: 50,
      uniqueSources: 2,
      sourceTrend: 0,
      activeCampaigns: 1,
      campaignTrend: 0,
      trackedRevenue: 62.98,
      revenueTrend: 26,
      topSources: [
        { source: "google", medium: null, users: 1, percentage: 33.3 },
        { source: "facebook", medium: null, users: 1, percentage: 33.3 },
        { source: "google", medium: "cpc", users: 1, percentage: 33.3 },
      ],
      topCampaigns: [{ campaign: "spring", source: "google", users: 2, revenue: 62.98 }],
      sourceFunnel: [google, { source: "facebook", signedUp: 1, uploaded: 0, paid: 0, revenue: 0 }],
      campaignFunnel: [{ ...google, campaign: "spring" }],
      trackedUsers: [
        { utmSource: "GOOGLE" },
        { gclid: "AbC-1", totalRevenue: 62.98 },
        { fbclid: "x" },
      ],
    });
  });

  test("filters, and has no trend without an earlier period", async () => {
    expect(await get("tracking", { source: "Email", campaign: "WIN" })).toMatchObject({
      totalUsers: 1,
      trackedRevenue: 59,
      userTrend: null,
      revenueTrend: null,
    });
    expect(await get("tracking", { campaign: "%" })).toMatchObject({
      totalUsers: 0,
      topSources: [],
    });
    expect(await csvLines("tracking.csv?dateRange=7&source=google")).toHaveLength(3);
  });

  test("offline conversions leave out what the tag sent and whoever said no", async () => {
    const [headings, ...rows] = await csvLines("conversions.csv?dateRange=30");
    expect(headings).toMatch(/^Google Click ID,Conversion Name,Conversion Time,/);
    const values = rows.map(
      (row) => /^AbC-1,Purchase,[\d-]{10} [\d:]{8}\+0000,([\d.]+),USD,/.exec(row)?.[1],
    );
    expect(values.sort()).toEqual(["17.99", "34.99"]);
  });

  test("offline conversions take the screen's filters, and an iPhone's click id", async () => {
    expect(await csvLines("conversions.csv")).toHaveLength(4);
    expect(await csvLines("conversions.csv?source=facebook")).toHaveLength(1);
    expect(await csvLines("conversions.csv?campaign=rare")).toEqual([
      expect.stringMatching(/,GBRAID,WBRAID$/),
      expect.stringMatching(/^,Purchase,.*,200(\.00)?,USD,.*,Iphone-1,$/),
    ]);
  });

  test("the best earner leads the campaigns, however few it brought", async () => {
    const { topCampaigns } = await get("tracking", { dateRange: "90" });
    expect(topCampaigns).toHaveLength(10);
    expect(topCampaigns[0]).toMatchObject({ campaign: "rare", users: 1, revenue: 200 });
  });

  test("a broad search says that it stopped counting, and its export is still whole", async () => {
    expect(await get("users", { search: "crowd" })).toMatchObject({
      total: 1000,
      hasUncounted: true,
    });
    expect(await get("users", { search: "crowd", page: "44" })).toMatchObject({
      total: 1100,
      hasUncounted: false,
    });
    const lines = await csvLines("users.csv?search=crowd");
    expect([lines.length, new Set(lines).size]).toEqual([1101, 1101]);
  });
});

describe("support", () => {
  const attentionTo = async (kind: string) =>
    (await get("dashboard")).needsAttention.find((group: { kind: string }) => group.kind === kind);

  test("a request needs attention until it is closed, and a repeated answer is mailed once", async () => {
    const customer = await shop.register();
    await shop.withDb((db) =>
      db.update(users).set({ isEmailVerified: true }).where(eq(users.id, customer.id)),
    );
    const photoId = await customer.upload({ mode: "human" });
    await shop
      .visitor()
      .succeed("POST", "/support", { name: "Ann", email: customer.email, message: "100% lost" });
    const [{ id }] = (await get("support", { search: "0% L" })).requests;
    expect(await attentionTo("openSupport")).toMatchObject({
      total: 1,
      items: [{ id, title: "Ann" }],
    });
    expect(await get(`support/${id}`)).toMatchObject({
      wasSignedIn: false,
      customer: { id: customer.id, restorations: [{ id: photoId }] },
    });

    const answer = { message: "We have found it.", closes: true, answerId: crypto.randomUUID() };
    await Promise.all(
      [1, 2].map(() => admin.succeed("POST", `/admin/support/${id}/answers`, answer)),
    );
    const sent = await shop.withDb((db) =>
      db.select().from(mails).where(eq(mails.to, customer.email)),
    );
    expect(sent.filter(({ text }) => text.includes(answer.message))).toHaveLength(1);
    expect(await attentionTo("openSupport")).toBeUndefined();

    await shop.sweep((db) => db.update(supportRequests).set({ updatedAt: ago(91 * DAY) }));
    expect((await get("support", { status: "closed" })).total).toBe(0);
  });

  test("an artist's job needs attention once nobody has claimed it for twelve hours", async () => {
    const id = await (await shop.register()).upload({ mode: "human" });
    const isListedAfter = async (hours: number) => {
      const dueAt = fromNow((48 - hours) * HOUR);
      await shop.withDb((db) =>
        db.update(artistJobs).set({ dueAt }).where(eq(artistJobs.restorationId, id)),
      );
      return JSON.stringify((await attentionTo("unclaimedJobs")) ?? {}).includes(id);
    };
    expect([await isListedAfter(11), await isListedAfter(13)]).toEqual([false, true]);
  });
});

describe("the owner's own shop", () => {
  test("takes only a real color, and her name reaches receipts and policies as text", async () => {
    const refusal = await admin.call("PUT", "/admin/shop", { accent: "red;background:url(/x)" });
    expect(refusal).toMatchObject({ status: 400, message: "Accent color must look like #8a3f1d" });

    await admin.succeed("PUT", "/admin/shop", { name: "<i>Attic" });
    const customer = await shop.register();
    expect((await customer.buy(await customer.restore())).seller).toEqual(["<i>Attic"]);
    const terms = await (await fetch(`${shop.url}/terms`)).text();
    expect(terms).toContain("We are &lt;i&gt;Attic.");
    expect(terms).not.toContain("<i>Attic");
    expect((await get("audit", { action: "shop.profile" })).entries).toMatchObject([
      { detail: "name" },
    ]);
  });

  test("a logo is drawn anew, and goes with its files when it is replaced", async () => {
    const setLogo = async () => {
      const uploadId = await admin.sendToStorage(
        Buffer.concat([await smallPhoto(), Buffer.from("<script>")]),
      );
      await admin.succeed("PUT", "/admin/shop/logo", { uploadId });
      return (await get("shop")).logo.id;
    };
    const first = await setLogo();
    const served = await shop.visitor().fetch("GET", `/shop/pictures/${first}/logo.png`);
    expect(served.headers.get("content-type")).toBe("image/png");
    expect(await served.text()).not.toContain("<script>");

    await setLogo();
    expect((await shop.visitor().call("GET", `/shop/pictures/${first}/logo.png`)).status).toBe(404);
    expect(shop.storedFiles(first)).toEqual([]);
  });

  test("mail shows the logo, which anyone can load, and no picture once it is removed", async () => {
    async function pictureInMail() {
      const { id } = await shop.register();
      const [mail] = await shop.withDb((db) => db.select().from(mails).where(eq(mails.userId, id)));
      return mail.html.match(/<img src="([^"]+)"/)?.[1];
    }
    const uploadId = await admin.sendToStorage(await smallPhoto());
    await admin.succeed("PUT", "/admin/shop/logo", { uploadId });
    const picture = await fetch((await pictureInMail())!);
    expect(picture.headers.get("content-type")).toBe("image/png");

    await admin.succeed("DELETE", "/admin/shop/logo");
    expect(await pictureInMail()).toBeUndefined();
  });
});

test("the local outbox shows a customer the link to her new address", async () => {
  const { email } = await shop.register();
  const login = await shop.visitor().fetch("POST", "/auth/login", { email, password: PASSWORD });
  const Cookie = login.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
  const change = { newEmail: "moved@example.com", currentPassword: PASSWORD };
  await (await shop.login(email)).succeed("PUT", "/auth/change-email", change);

  const outbox = await fetch(`${shop.url}/outbox`, { headers: { Cookie } });
  expect(await outbox.text()).toContain("/change-email?token=");
});
