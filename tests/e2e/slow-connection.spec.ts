import type { Page } from "@playwright/test";
import { smallPhoto, mirrored } from "../harness/photos";
import {
  button,
  checkLayout,
  choosePhotos,
  expect,
  fillIn,
  heading,
  link,
  signIn,
  test,
  UPLOAD_TRIES,
} from "./fixtures";
import { openVersions } from "./result-steps";

const PRINT = "4 × 6 in photo print";

async function slowDown(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 400,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

/** The shop does what the next such request asks, and the page never hears of it. */
function loseNextReply(page: Page, path: string, times = 1) {
  return page.route(`**/api${path}`, (route) => route.fetch().then(() => route.abort()), {
    times,
  });
}

test("with latency, lost replies, double taps, reloads and a second device, the customer pays for what they chose @phone-only", async ({
  page,
  browser,
  customer,
  services,
}) => {
  test.slow();
  const tablet = await (await browser.newContext({ baseURL: services.url })).newPage();
  await signIn(tablet, customer.email);
  await Promise.all([slowDown(page), slowDown(tablet)]);
  const photos = () => customer.data("GET", "/photos/history");
  const cart = () => customer.data("GET", "/cart");

  await test.step("a photo that arrived unseen is removed from the batch", async () => {
    await page.goto("/");
    await expect(button(page, "Choose Photos")).toBeEnabled();
    const photo = await smallPhoto();
    await choosePhotos(page, {
      "stray.jpg": photo,
      "aunt.jpg": photo,
      "uncle.jpg": await mirrored(photo),
    });
    await expect(page.getByText("3 photos chosen")).toBeVisible();
    await button(page, "Continue").dblclick();
    await expect(page.getByRole("radio", { name: /AI Restoration/ })).toBeChecked();
    await loseNextReply(page, "/photos", UPLOAD_TRIES);
    await button(page, "Start Restoration").dblclick();
    await expect(page.getByText("Upload failed. Please try again.")).toBeVisible();
    expect(await photos()).toHaveLength(3);

    await page.reload();
    await button(page, "Back").dblclick();
    await button(page, "Remove stray.jpg").click();
    await button(page, "Remove").dblclick();
    await expect(page.getByText("2 photos chosen")).toBeVisible();
    await button(page, "Continue").click();
    await button(page, "Continue with 2 photos").dblclick();
    await expect(heading(page, "Photos Restored!")).toBeVisible();
    expect(await photos()).toMatchObject([
      { originalFileName: "uncle.jpg" },
      { originalFileName: "aunt.jpg" },
    ]);
  });

  await test.step("a photo that is taken out of the cart stays out", async () => {
    await button(page, /^Continue to Payment/).dblclick();
    await expect(button(page, "Pay $35.98 (Test)")).toBeVisible();
    await button(page, "Change").click();
    await button(page, "Remove Restored Photo 2").dblclick();
    await button(page, "Back to Payment").click();
    await expect(button(page, "Pay $19.99 (Test)")).toBeVisible();
    await page.reload();
    await expect(button(page, "Pay $19.99 (Test)")).toBeVisible();

    await button(page, "Back to Preview").click();
    await openVersions(page);
    await button(page.getByRole("listitem", { name: "Enhanced" }), "Download").click();
    await expect(button(page, "Pay $19.99 (Test)")).toBeVisible();
    expect((await cart()).items).toMatchObject([{ restoration: { originalFileName: "aunt.jpg" } }]);
  });

  await test.step("the tablet adds it, and the phone pays the new bill once", async () => {
    const [uncle] = await photos();
    await tablet.goto(`/results/${uncle.id}`);
    await openVersions(tablet);
    await button(tablet, "Add to Cart ($19.99)").dblclick();
    await expect(button(tablet, "Already in Cart")).toBeVisible();

    await loseNextReply(page, "/payments/test-pay");
    await button(page, "Pay $35.98 (Test)").dblclick();
    await expect(page.getByText("Payment successful.")).toBeVisible();
  });

  await test.step("a print is added once, and the tablet counts every tap", async () => {
    await openVersions(page);
    await button(page.getByRole("listitem", { name: "Enhanced" }), "Print").dblclick();
    const dialog = page.getByRole("dialog", { name: "Order Print" });
    await button(dialog, `More copies of the ${PRINT}`).click();
    await page.touchscreen.tap(2, 2);
    await button(dialog, "Next").click();
    await fillIn(dialog, {
      "Full Name": "Ann Gray",
      Email: "ann@example.com",
      "Address Line 1": "1 Main Street",
      City: "Salem",
      "State/County": "OR",
      "Postal/Zip Code": "97301",
    });
    await button(dialog, "Next").dblclick();
    await loseNextReply(page, "/cart/print");
    await button(dialog, "Add to Cart").dblclick();
    await expect(heading(dialog, "Added to Cart!")).toBeVisible();
    expect((await cart()).printItems).toMatchObject([{ copies: 1, addressLine1: "1 Main Street" }]);

    await tablet.reload();
    await button(tablet, "Cart, 1 item").click();
    await button(tablet, `More copies of the ${PRINT}`).click({ clickCount: 4 });
    await link(tablet, "Proceed to Checkout").click();
    await button(tablet, "Pay $50.00 (Test)").dblclick();
    await expect(heading(tablet, "Payment Successful!")).toBeVisible();
  });

  const orders: { paidAt: string | null }[] = await customer.data("GET", "/orders");
  expect(orders.filter(({ paidAt }) => paidAt)).toMatchObject([{ total: 50 }, { total: 35.98 }]);
  expect(await cart()).toMatchObject({ items: [], printItems: [] });
  await page.goto("/history");
  await expect(page.getByText("Paid", { exact: true })).toHaveCount(2);
  await checkLayout(page, "slow-history");
  await tablet.context().close();
});
