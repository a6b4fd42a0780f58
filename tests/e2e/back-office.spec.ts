import { spawnSync } from "node:child_process";
import { eq } from "drizzle-orm";
import { photos } from "@/db/schema";
import { FakeProdigi } from "../fakes/prodigi";
import { LocalSmtp } from "../fakes/smtp";
import { FakeStripe } from "../fakes/stripe";
import { ADMIN_EMAIL, isolatedEnvironment, Shop } from "../harness/shop";
import { DESKTOP } from "./check-screen";
import {
  test as base,
  button,
  checkAtBothWidths,
  checkScreen,
  download,
  expect,
  heading,
  link,
  signIn,
} from "./fixtures";

function runDemoData(variables: Record<string, string>) {
  const command = ["--import", "tsx", "scripts/demo-data/main.ts"];
  return spawnSync(process.execPath, command, {
    env: isolatedEnvironment(variables),
    encoding: "utf8",
  });
}

/** A shop of its own, filled by `npm run demo-data`. */
const test = base.extend<object, { demoShop: Shop }>({
  demoShop: [
    async ({}, provide) => {
      const shop = await Shop.start({ GOOGLE_ADS_CONVERSION: "AW-123/Sale" });
      await shop.kill();
      const { status, stderr } = runDemoData(shop.variables);
      expect(status, stderr).toBe(0);
      await shop.launch();
      await provide(shop);
      await shop.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ demoShop }, provide) => provide(demoShop.url),
});

test("demo data refuses a live shop", async ({ demoShop }) => {
  const vendors = await Promise.all([
    new FakeStripe().start(),
    new FakeProdigi().start(),
    new LocalSmtp().start(),
  ]);
  const live = {
    APP_URL: "https://shop.example",
    AUTH_SECRET: "x".repeat(40),
    SUPPORT_EMAIL: "a@example.com",
  };
  const { status, stderr } = runDemoData(
    Object.assign(live, demoShop.variables, ...vendors.map((vendor) => vendor.variables)),
  );
  await Promise.all(vendors.map((vendor) => vendor.stop()));
  expect([status, stderr]).toEqual([1, expect.stringContaining("This is a live shop")]);
});

test("an owner runs the shop from the back office", async ({ page, demoShop }) => {
  const dialog = page.getByRole("dialog");
  const rows = page.locator("tbody tr");
  async function open(section: string, name?: string) {
    const office = page.getByRole("navigation", { name: "Back office" });
    await link(office, section).click();
    if (name) await link(office, name).click();
  }
  async function checkTablesFit(name: string) {
    const spills = await page.locator("table").evaluateAll((tables) =>
      tables.map((table) => {
        const frame = table.parentElement!;
        const padding = parseFloat(getComputedStyle(frame).paddingRight);
        return table.getBoundingClientRect().right - frame.getBoundingClientRect().right + padding;
      }),
    );
    expect(Math.max(0, ...spills), `a table of ${name} spills`).toBeLessThan(1);
  }
  async function checkAtEachWidth(name: string) {
    await checkAtBothWidths(page, name);
    // The narrowest screen on which a table has columns.
    await page.setViewportSize({ width: 1024, height: 800 });
    await checkTablesFit(name);
    await page.setViewportSize(DESKTOP);
    await checkTablesFit(name);
  }

  await signIn(page, ADMIN_EMAIL);
  await page.goto("/admin");
  await button(page, "No, Thanks").click();
  await expect(page.getByRole("listitem", { name: "Total Users" })).toContainText("34");
  await checkAtEachWidth("dashboard");
  await expect(page.getByRole("list", { name: "Sections" }).getByRole("link")).toHaveCount(5);
  await button(page, "Admin").click();
  await expect(page.getByRole("menuitem")).toHaveText([
    "Dashboard",
    "Manage Restorations",
    "Manage Users",
    "Tracking Analytics",
    "Your Shop",
  ]);
  await page.keyboard.press("Escape");

  await page.getByRole("listitem").filter({ hasText: "Lab problems" }).getByRole("link").click();
  await button(page, "Retry").waitFor();
  await checkAtEachWidth("order");
  await button(page, "Retry").click();
  await checkScreen(page, "print-retry");
  await dialog.getByLabel("Postal/Zip Code").fill("94000");
  await button(dialog, "Send to the Lab").click();
  await expect(page.getByRole("region", { name: "Parcels" })).toContainText(
    /Received by the lab.*94000/,
  );
  await button(page, "Refund...").click();
  await dialog.getByLabel("Everything").check();
  await checkScreen(page, "refund");
  await button(dialog, "Refund $20.00").click();
  await expect(page.getByRole("region", { name: "Parcels" })).toContainText("Cancelled");

  await link(page, "Manage Orders").click();
  await page.getByLabel("Status").selectOption("refunded");
  await expect(rows).toHaveCount(1);
  await checkAtEachWidth("orders");

  await link(page, "Manage Restorations").click();
  await expect(page.getByText("Human Result Uploaded").first()).toBeVisible();
  await checkAtEachWidth("restorations");
  const { needsAttention } = await (await page.request.get("/api/admin/dashboard")).json();
  const overdue = needsAttention.find(({ kind }: { kind: string }) => kind === "overdueWork");
  await page.getByLabel("Due").selectOption("Overdue");
  await expect(rows).toHaveCount(overdue.total);
  await button(page, "Clear Filters").click();
  await expect(rows).not.toHaveCount(overdue.total);
  await page.getByLabel("Search").fill("customer-5@");
  await expect(rows).toHaveCount(1);
  await page.reload();
  await expect(page.getByLabel("Search")).toHaveValue("customer-5@");
  await button(rows, "View").click();
  await checkScreen(page, "restoration");
  await button(dialog, "Close").click();
  await button(rows, "Update Status").click();
  await dialog.getByLabel("Status", { exact: true }).selectOption("completed");
  await button(dialog, "Update Status").click();
  await expect(dialog).toContainText("has no result yet");
  await checkScreen(page, "restoration-status");
  await button(dialog, "Cancel").click();
  await button(page, "Discard").click();
  await button(rows, "Delete").click();
  await button(dialog, "Delete").click();
  await expect(page.getByText("No restorations found")).toBeVisible();

  await open("People");
  await expect(page.getByText("Showing 1 to 25 of 34 results")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByText("Showing 26 to 34 of 34 results")).toBeVisible();
  await checkAtEachWidth("users");
  await page.getByLabel("Search").fill("Customer 7");
  await expect(rows).toHaveCount(1);
  await button(rows, "Details").click();
  await expect(dialog).toContainText("DemoClick1");
  await checkScreen(page, "user");
  await button(dialog, "Close").click();
  await button(rows, "Role").click();
  await checkScreen(page, "role");
  await button(dialog, "Cancel").click();
  await button(rows, "Deactivate").click();
  await checkScreen(page, "confirmation");
  await button(dialog, "Deactivate").click();
  await expect(rows).toContainText("Inactive");
  const exported = await download(page, link(page, "Export CSV"));
  expect(exported.bytes.toString().trim().split("\r\n")).toHaveLength(2);

  await open("Marketing");
  await expect(page.getByRole("table", { name: "Top Campaigns" })).toContainText(
    "demo-grandparents",
  );
  await checkAtEachWidth("tracking");
  await page.getByLabel("Campaign", { exact: true }).fill("nothing");
  await expect(page.getByText("No data available")).toHaveCount(5);
  await page.goto("/admin/tracking?dateRange=8");
  await expect(heading(page, "Error Loading Analytics")).toBeVisible();

  await open("Overview", "Audit Log");
  await expect(rows.first()).toContainText("Exported a file");
  await checkAtEachWidth("audit");

  // The engine has not seen the demo's photos, so they have no verdict.
  const customer = await demoShop.register();
  const id = await customer.restore();
  const { report } = await customer.data("GET", `/photos/restoration/${id}`);
  report.verdict.state = "needs_artist";
  await demoShop.withDb((db) => db.update(photos).set({ report }).where(eq(photos.id, id)));
  await page.goto("/admin");
  await expect(page.getByRole("region", { name: "Recent Restorations" })).toContainText(
    "Needs help",
  );
  await open("Work");
  const judged = rows.filter({ hasText: "Verdict: Needs help" });
  await expect(judged).toHaveCount(1);
  await checkAtEachWidth("verdicts");
  await button(judged, "View").click();
  await expect(dialog).toContainText("Part of this photo seems to be missing");
  await checkScreen(page, "verdict");
  await button(dialog, "Close").click();

  await link(page, "Test Lab").click();
  await expect(button(page, "Start Printing").first()).toBeVisible();
  await checkScreen(page, "test-lab");
  for (const path of ["outbox", "test-tracking/1", "setup?token=none"]) {
    await page.goto(`/${path}`);
    await checkScreen(page, path.split(/[/?]/)[0]);
  }
});

test("Google's tag loads only after consent, and hears of a sale once", async ({
  page,
  demoShop,
}) => {
  let tagLoads = 0;
  await page.route("https://www.googletagmanager.com/**", (route) => {
    tagLoads += 1;
    return route.fulfill({ contentType: "text/javascript", body: "" });
  });
  const conversions = () =>
    page.evaluate(() => {
      const { dataLayer = [] } = window as { dataLayer?: unknown[][] };
      return dataLayer
        .filter((command) => command[1] === "conversion")
        .map((command) => command[2]);
    });

  const customer = await demoShop.register();
  const id = await customer.restore();
  await signIn(page, customer.email);
  await page.goto(`/?restorationId=${id}&step=payment`);
  await expect(button(page, "Pay $19.99 (Test)")).toBeVisible();
  await checkScreen(page, "ads-consent");
  expect(tagLoads).toBe(0);

  await Promise.all([page.waitForResponse("**/ads/conversions"), button(page, "Allow").click()]);
  await button(page, "Pay $19.99 (Test)").click();
  const [order] = await customer.data("GET", "/orders");
  await expect
    .poll(conversions)
    .toEqual([{ send_to: "AW-123/Sale", value: 19.99, currency: "USD", transaction_id: order.id }]);

  const [again] = await Promise.all([page.waitForResponse("**/ads/conversions"), page.reload()]);
  expect((await again.json()).data).toEqual([]);
});
