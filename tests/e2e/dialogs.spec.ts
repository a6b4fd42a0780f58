import type { Page } from "@playwright/test";
import { ADDRESS } from "../harness/photos";
import { ADMIN_EMAIL } from "../harness/shop";
import { button, expect, fillIn, heading, link, signIn, test } from "./fixtures";

const question = (page: Page) => page.getByRole("dialog", { name: "Discard Your Changes?" });

/** Playwright's own `goBack` waits for a navigation, which a dialog keeps from happening. */
const goBy = (page: Page, delta: number) => page.evaluate(`history.go(${delta})`);

/** The entries that Back would go through, ending with the current one. A dialog doubles its page. */
async function expectTrail(page: Page, ...paths: string[]) {
  const trail = `navigation.entries().slice(0, navigation.currentEntry.index + 1)
    .map(({ url }) => new URL(url).pathname)`;
  await expect.poll(() => page.evaluate(trail).catch(() => null)).toEqual(paths);
}

async function openFromMenu(page: Page, name: string) {
  await button(page, "Menu").click();
  await link(page.getByRole("dialog"), name).click();
}

test("Back closes one dialog at a time, and every way out asks about typed work @phone-only", async ({
  page,
  customer,
}) => {
  await page.goto("/orders");
  await openFromMenu(page, "Account");
  await expectTrail(page, "/orders", "/account");
  const dialog = page.getByRole("dialog", { name: "Add an Address" });
  const name = dialog.getByLabel("Full Name");
  async function open() {
    await button(page, "Add an Address").click();
    await expectTrail(page, "/orders", "/account", "/account");
  }
  async function keepWorking() {
    await button(question(page), "Keep Working").click();
    await expect(name).toHaveValue("Aunt Rose");
    await expectTrail(page, "/orders", "/account", "/account");
  }

  await test.step("with nothing typed, Back only closes it, and Forward leads nowhere", async () => {
    // It loads late, and would move all that lies below it.
    await expect(button(page, "Save Address")).toBeVisible();
    await open();
    const top = await page.evaluate(() => scrollY);
    await name.fill("A slip");
    await name.clear();
    await goBy(page, -1);
    await expect(dialog).toBeHidden();
    await expectTrail(page, "/orders", "/account");
    expect(await page.evaluate(() => scrollY)).toBe(top);
    await page.goForward();
    await expectTrail(page, "/orders", "/account");
  });

  await test.step("Close, Escape, Back and a jump further back all ask", async () => {
    await open();
    await name.fill("Aunt Rose");
    await page.touchscreen.tap(2, 2);
    await button(dialog, "Close").click();
    await keepWorking();
    await page.keyboard.press("Escape");
    await keepWorking();
    for (const delta of [-1, -2]) {
      await goBy(page, delta);
      await keepWorking();
    }
  });

  await test.step("a second Back closes only the question", async () => {
    await goBy(page, -1);
    await expect(question(page)).toBeVisible();
    await expectTrail(page, "/orders", "/account", "/account");
    await goBy(page, -1);
    await expect(question(page)).toBeHidden();
    await expect(name).toHaveValue("Aunt Rose");
    await expectTrail(page, "/orders", "/account", "/account");
  });

  await test.step("a reload asks too, and leaves no entry behind", async () => {
    const warning = page.waitForEvent("dialog");
    await page.evaluate("setTimeout(() => location.reload())");
    expect((await warning).type()).toBe("beforeunload");
    await (await warning).dismiss();
    await expect(name).toHaveValue("Aunt Rose");
    await page.reload();
    await expectTrail(page, "/orders", "/account");
  });

  await test.step("Discard closes it, and the next Back leaves the page", async () => {
    await open();
    await name.fill("Aunt Rose");
    await goBy(page, -1);
    await button(question(page), "Discard").click();
    await expectTrail(page, "/orders", "/account");
    await goBy(page, -1);
    await expect(heading(page, "Address book")).toBeHidden();
    await expectTrail(page, "/orders");
    expect(await customer.data("GET", "/user-profile/addresses")).toEqual([]);
  });
});

test("a page that is opened from a dialog arrives, however slowly, with no entry to spare @phone-only", async ({
  page,
  customer,
}) => {
  const id = await customer.restore();
  await customer.data("POST", "/cart/add", { restorationId: id });
  const print = { restorationId: id, productSku: "GLOBAL-PHO-4X6", copies: 1, ...ADDRESS };
  await customer.data("POST", "/cart/print", print);
  await page.goto("/orders");
  await page.route(/_rsc=/, async (route) => {
    await page.waitForTimeout(400).catch(() => {});
    await route.continue();
  });
  await openFromMenu(page, "Albums");
  await expectTrail(page, "/orders", "/albums");

  await button(page, "New Album").first().click();
  await fillIn(page, { "Album name": "Leeds" });
  await button(page, "Create Album").click();
  await expect(heading(page, "This Album Is Empty")).toBeVisible();
  await expectTrail(page, "/orders", "/albums", new URL(page.url()).pathname);

  await button(page, "Delete Album").click();
  await button(page.getByRole("dialog"), /^Delete/).click();
  await expectTrail(page, "/orders", "/albums", "/albums");
  await expect(button(page, "New Album").first()).toBeVisible();

  await button(page, /^Cart/).click();
  await button(page, /^Edit/).click();
  await expect(heading(page, "Edit Print")).toBeVisible();
  await goBy(page, -1);
  await expect(heading(page, "Edit Print")).toBeHidden();
  await expectTrail(page, "/orders", "/albums", "/albums", "/albums");
  await link(page, "Proceed to Checkout").click();
  await expectTrail(page, "/orders", "/albums", "/albums", "/checkout");
});

test("a typed support answer outlasts Close Request, a link and Back", async ({
  page,
  services: { shop },
}) => {
  const sender = await shop.register();
  const name = `Sender ${Date.now()}`;
  await sender.succeed("POST", "/support", { name, email: sender.email, message: "Where is it?" });
  await signIn(page, ADMIN_EMAIL);
  await page.goto("/admin/support");
  await link(page, name).click();
  const answer = page.getByLabel("Your answer");
  await answer.fill("On its way.");
  const path = new URL(page.url()).pathname;

  await button(page, "Close Request").click();
  await expect(heading(page, "Closed Request")).toBeVisible();
  await link(page, "Back to the Inbox").click();
  await button(question(page), "Keep Working").click();
  await goBy(page, -1);
  await button(question(page), "Keep Working").click();
  await expect(answer).toHaveValue("On its way.");
  await button(page, "Send Answer").click();
  await expect(answer).toBeHidden();
  await expectTrail(page, "/admin/support", path);

  await button(page, "Reopen").click();
  await answer.fill("One more thing");
  await expectTrail(page, "/admin/support", path, path);
  await goBy(page, -1);
  await button(question(page), "Discard").click();
  await expectTrail(page, "/admin/support");

  await link(page, name).click();
  await answer.fill("One more thing");
  await link(page, "Back to the Inbox").click();
  await button(question(page), "Discard").click();
  await expectTrail(page, "/admin/support", path, "/admin/support");
});
