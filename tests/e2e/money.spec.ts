import sharp from "sharp";
import { ADDRESS } from "../harness/photos";
import { ADMIN_EMAIL } from "../harness/shop";
import {
  button,
  checkScreen,
  expect,
  fillIn,
  heading,
  registerInBrowser,
  signIn,
  test,
} from "./fixtures";
import { openHelp } from "./result-steps";

// The shop is shared with the other tests.
test.afterEach(async ({ services: { shop } }) => {
  const admin = await shop.admin();
  const { revision, defaults } = await admin.data("GET", "/admin/prices");
  await admin.data("PUT", "/admin/prices", { revision, prices: defaults });
  await admin.succeed("DELETE", "/admin/shop/logo");
});

test("the owner changes a price, a coupon and the logo, a customer pays by her link, and funnel and profit add up", async ({
  page,
  services: { shop },
}) => {
  await signIn(page, ADMIN_EMAIL);
  await page.goto("/admin/prices");
  await fillIn(page, { "AI Restoration": "12,5,0" });
  await button(page, "Save Prices").click();
  await expect(page.getByText("The price of AI Restoration must be from $0.10")).toBeVisible();
  await fillIn(page, { "AI Restoration": "12,50" });
  await button(page, "Save Prices").click();
  await expect(page.getByText("Your prices are saved")).toBeVisible();
  await checkScreen(page, "admin-prices");

  await page.goto("/admin/shop");
  const logo = await sharp({ create: { width: 200, height: 120, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  await page
    .getByLabel("Upload a logo")
    .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: logo });
  await expect(page.getByAltText("Your logo")).toBeVisible();

  await page.goto("/admin/coupons");
  await button(page, "New Coupon").click();
  await fillIn(page, { Code: "mum20", "Percent off": "20", Campaign: "Mothers-Day" });
  await page.getByLabel("Source of its link").selectOption("facebook");
  await page.getByLabel("Last day").pressSequentially("12");
  await button(page, "Save Coupon").click();
  await expect(page.getByText("Last day (UTC) is not a whole date")).toBeVisible();
  await checkScreen(page, "admin-coupon");
  await page.getByLabel("Last day").fill("2999-12-31");
  await button(page, "Save Coupon").click();
  const couponLink = await page.getByText(/coupon=MUM20/).innerText();
  await checkScreen(page, "admin-coupons");

  await page.context().clearCookies();
  await page.goto(couponLink);
  await expect(page.getByRole("banner").locator("img")).toHaveJSProperty("naturalWidth", 200);
  const customer = await shop.login(await registerInBrowser(page));
  await expect(page.getByText("Your coupon MUM20 is in your cart")).toBeVisible();
  const photoIds = [await customer.restore(), await customer.restore()];
  await page.goto(`/results/${photoIds[0]}`);
  await expect(button(page, "Continue to Payment ($12.50)")).toBeVisible();
  await openHelp(page);
  await button(page, "Damage is left").click();
  for (const restorationId of photoIds) await customer.data("POST", "/cart/add", { restorationId });
  await customer.data("POST", "/cart/print", {
    restorationId: photoIds[0],
    productSku: "GLOBAL-PHO-4X6",
    copies: 1,
    ...ADDRESS,
  });

  // 2 × 12.50, less 10% is 22.50, less 20% is 18.00, and the print is 10.00.
  await page.goto("/checkout");
  await expect(button(page, "Pay $28.00 (Test)")).toBeVisible();
  await button(page, "Remove Coupon").click();
  await expect(button(page, "Pay $32.50 (Test)")).toBeVisible();
  await button(page, "I Have a Coupon").click();
  await fillIn(page, { "Coupon code": " Mum20 " });
  await button(page, "Apply").click();
  await expect(page.getByText("Coupon MUM20-$4.50")).toBeVisible();
  await checkScreen(page, "checkout-coupon");
  await button(page, "Pay $28.00 (Test)").click();
  await expect(heading(page, "Payment Successful!")).toBeVisible();
  const [order] = await customer.data("GET", "/orders");
  await customer.orderWhen(order.id, ({ prints }) => prints[0].status === "submitted");

  await signIn(page, ADMIN_EMAIL);
  await page.goto("/admin/profit");
  await button(page, "Enter Ad Spend").click();
  await page.getByLabel("Source", { exact: true }).selectOption("facebook");
  await fillIn(page, { Campaign: "Mohters-Day", "Dollars spent": "1,200" });
  await button(page, "Save").click();
  const entries = page.getByRole("table", { name: "Ad spend entries" });
  await expect(entries).toContainText("$1,200.00");
  await button(entries, "Edit").click();
  await fillIn(page, { Campaign: "Mothers-Day", "Dollars spent": "5" });
  await button(page, "Save").click();
  await expect(entries).not.toContainText("mohters-day");
  // The card costs 2.9% of 28.00 and 0.30, which is 1.11. The lab costs 0.25 and 6.70.
  const row = page
    .getByRole("table", { name: "Profit by campaign" })
    .getByRole("row", { name: "mothers-day" });
  await expect(row.getByRole("cell")).toHaveText([
    "Facebook",
    "mothers-day",
    "1",
    "$28.00",
    "$8.06",
    "$5.00",
    "$14.94",
  ]);
  await checkScreen(page, "admin-profit");

  await page.goto("/admin/funnel?campaign=mothers-day");
  await expect(page.getByRole("table", { name: "By Campaign" }).getByRole("cell")).toHaveText([
    "mothers-day",
    "Facebook",
    "1",
    "1",
    "1",
    "1",
    "1",
    "100%",
  ]);
});
