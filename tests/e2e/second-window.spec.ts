import type { Page } from "@playwright/test";
import { ADDRESS } from "../harness/photos";
import { ADMIN_EMAIL } from "../harness/shop";
import { button, expect, fillIn, goToAfterDialog, signIn, test } from "./fixtures";

// In each test the API stands for the other window, which saves while the form is open.

// The worker's other tests share this shop.
test.afterEach(async ({ services: { shop } }) => {
  const admin = await shop.admin();
  await admin.succeed("PUT", "/admin/shop");
  const { revision, defaults } = await admin.data("GET", "/admin/prices");
  await admin.data("PUT", "/admin/prices", { revision, prices: defaults });
});

async function save(page: Page, label: string, values: Record<string, string>) {
  await expect(button(page, label)).toBeEnabled();
  await fillIn(page, values);
  await button(page, label).click();
}

test("the owner's forms change only what was changed in them", async ({
  page,
  services: { shop },
}) => {
  const admin = await shop.admin();
  await signIn(page, ADMIN_EMAIL);

  await page.goto("/admin/shop");
  await expect(page.getByLabel("Headline")).toBeEmpty();
  await admin.succeed("PUT", "/admin/shop", { headline: "Mended", accent: "#225577" });
  await save(page, "Save", { "Shop name": "Attic" });
  await expect(page.getByLabel("Headline")).toHaveValue("Mended");
  await save(page, "Save", { "Shop name": "" });
  await expect
    .poll(() => admin.succeed("GET", "/admin/shop"))
    .toMatchObject({ name: null, headline: "Mended", accent: "#225577" });

  await page.goto("/admin/prices");
  await expect(button(page, "Save Prices")).toBeVisible();
  const { revision, prices } = await admin.data("GET", "/admin/prices");
  await admin.data("PUT", "/admin/prices", {
    revision,
    prices: { ...prices, surcharges: { CA: 4 } },
  });
  await save(page, "Save Prices", { "AI Restoration": "12.50" });
  await expect(page.getByLabel("Surcharge to Canada")).toHaveValue("4.00");
  await expect(page.getByLabel("AI Restoration")).toHaveValue("12.50");

  const terms = { code: `W${Date.now()}`, percent: 10 };
  const { id } = await admin.data("POST", "/admin/coupons", terms);
  await page.goto(`/admin/coupons?search=${terms.code}`);
  await button(page, `Edit ${terms.code}`).click();
  await admin.data("PUT", `/admin/coupons/${id}`, { ...terms, isActive: false });
  await save(page, "Save Coupon", { "Percent off": "15" });
  await expect(page.getByRole("row", { name: terms.code })).toContainText(/Switched off.*15%/);

  await goToAfterDialog(page, "/admin/profit");
  await button(page, "Edit Estimates").click();
  const { estimates } = await admin.succeed("GET", "/admin/profit");
  const prints = { ...estimates.prints, "GLOBAL-PHO-4X6": 7.77 };
  await admin.succeed("PUT", "/admin/profit/estimates", { ...estimates, prints });
  await save(page, "Save Estimates", { "Card fee in percent": "4" });
  await expect(page.getByRole("dialog")).toBeHidden();
  const merged = (await admin.succeed("GET", "/admin/profit")).estimates;
  await admin.succeed("PUT", "/admin/profit/estimates", estimates);
  expect(merged).toMatchObject({ cardPercent: 4, prints });
});

test("the account's forms change only what was changed in them", async ({ page, customer }) => {
  await customer.data("PUT", "/user-profile/shipping-address", ADDRESS);
  await page.goto("/account");
  await expect(page.getByLabel("City")).toHaveValue(ADDRESS.townOrCity);
  await customer.data("PUT", "/auth/profile", { lastName: "Okafor" });
  const withPhone = { ...ADDRESS, recipientPhone: "555 0100" };
  await customer.data("PUT", "/user-profile/shipping-address", withPhone);

  await save(page, "Save Name", { "First name": "Rose" });
  await expect(page.getByLabel("Last name")).toHaveValue("Okafor");
  await save(page, "Save Address", { "Address Line 1": "9 Elm Street" });
  await expect(page.getByLabel("Phone (optional)")).toHaveValue("555 0100");
  await expect(page.getByLabel("Address Line 1")).toHaveValue("9 Elm Street");
});
