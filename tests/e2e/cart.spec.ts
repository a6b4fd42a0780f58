import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { makeSharedAlbum } from "../harness/albums";
import type { Client } from "../harness/client";
import { ADDRESS } from "../harness/photos";
import { ADMIN_EMAIL } from "../harness/shop";
import {
  button,
  checkAtBothWidths,
  checkScreen,
  expect,
  fillIn,
  heading,
  link,
  signIn,
  test,
} from "./fixtures";
import { openVersions } from "./result-steps";

const SMALL = "4 × 6 in photo print";
const LARGE = "8 × 10 in photo print";

async function paidPhoto(customer: Client) {
  const id = await customer.restore({ name: "wedding.jpg" });
  return { id, order: await customer.buy(id) };
}

const addPrint = (customer: Client, restorationId: string, productSku: string, copies = 1) =>
  customer.data("POST", "/cart/print", { restorationId, productSku, copies, ...ADDRESS });

const printsOf = async (customer: Client) => (await customer.data("GET", "/cart")).printItems;

/** At one spot on the screen, whatever has moved there meanwhile. */
async function tapQuickly(page: Page, target: Locator, times: number) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  for (let tap = 0; tap < times; tap++) await page.mouse.click(x + width / 2, y + height / 2);
}

test("on a slow line the cart counts every tap, and a removal can be undone @phone-only", async ({
  page,
  customer,
}) => {
  const { id } = await paidPhoto(customer);
  await addPrint(customer, id, "GLOBAL-PHO-4X6");
  await addPrint(customer, id, "GLOBAL-PHO-8X10");
  await page.route("**/api/cart**", (route) => sleep(400).then(() => route.continue()));
  await page.goto("/checkout");
  await button(page, "Change").click();
  const drawer = page.getByRole("dialog");

  await tapQuickly(page, button(drawer, `More copies of the ${SMALL}`), 4);
  await expect(drawer).toContainText("Total$74.00");
  await tapQuickly(page, button(drawer, `Remove ${SMALL}`), 2);
  await expect(drawer).toContainText("Total$24.00");
  await checkAtBothWidths(page, "cart-removed");
  await button(drawer, `Undo removing ${SMALL}`).click();
  await expect(drawer).toContainText("Total$74.00");

  await button(drawer, "Clear Cart").click();
  await expect(heading(drawer, "Cart is Empty")).toBeVisible();
  await expect.poll(() => printsOf(customer)).toEqual([]);
  await checkAtBothWidths(page, "cart-cleared");
  await button(drawer, "Put Everything Back").click();
  await button(drawer, "Back to Payment").click();
  await expect(button(page, "Pay $74.00 (Test)")).toBeVisible();

  // On a second device.
  await addPrint(customer, id, "GLOBAL-PHO-4X6");
  await page.route("**/api/payments/test-pay", (route) => route.fetch().then(() => route.abort()));
  await button(page, "Pay $84.00 (Test)").click();
  await expect(heading(page, "Payment Successful!")).toBeVisible();
});

test("Undo on a photo brings back only the prints that left with it", async ({
  page,
  customer,
}) => {
  const id = await customer.restore();
  await customer.data("POST", "/cart/add", { restorationId: id });
  await addPrint(customer, id, "GLOBAL-PHO-4X6");
  await addPrint(customer, id, "GLOBAL-PHO-8X10");
  await page.goto("/checkout");
  await button(page, "Change").click();
  const drawer = page.getByRole("dialog");
  await button(drawer, `Remove ${LARGE}`).click();
  await button(drawer, "Remove Restored Photo 1").click();
  await button(drawer, "Undo removing Restored Photo 1").click();
  await expect(button(drawer, `Undo removing ${LARGE}`)).toBeVisible();
  await button(drawer, "Back to Payment").click();
  await expect(button(page, "Pay $29.99 (Test)")).toBeVisible();
});

test("the owner of a shared photo is warned, and her brother's checkout says what it lost @phone-only", async ({
  page,
  customer: brother,
  services: { shop },
}) => {
  const owner = await shop.register();
  const ids = [await owner.restore(), await owner.restore()];
  await owner.buy(...ids);
  const album = await makeSharedAlbum(owner, ids);
  await brother.data("POST", `${album.shared}/join`);
  await addPrint(brother, ids[0], "GLOBAL-PHO-4X6");
  await addPrint(brother, ids[1], "GLOBAL-PHO-8X10");
  await page.goto("/checkout");
  await expect(button(page, "Pay $34.00 (Test)")).toBeVisible();

  await owner.data("DELETE", `/photos/restore/${ids[1]}`);
  await expect(page.getByText("Your total is now $10.00 instead of $34.00")).toBeInViewport();
  await expect(page.getByText(/We took the 8 × 10 .* the photo has been deleted/)).toBeVisible();
  await checkAtBothWidths(page, "checkout-notice");
  await button(page, "Change").click();
  await expect(page.getByRole("dialog")).toContainText("the photo has been deleted");
  await button(page.getByRole("dialog"), "Got It").click();
  await button(page, "Back to Payment").click();

  await owner.data("DELETE", `/albums/${album.id}/link`);
  await expect(heading(page, "Cart is Empty")).toBeVisible();
  await expect(page.getByText(/We took the 4 × 6 .* no longer shared with you/)).toBeVisible();
  await button(page, "Got It").click();
  await expect(page).toHaveURL("/");

  await owner.data("PUT", `/albums/${album.id}/link`);
  await signIn(page, owner.email);
  await page.goto("/history");
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("You have shared this photo.");
});

test("a gift is added as last corrected, and leaves the saved address alone @phone-only", async ({
  page,
  customer,
}) => {
  const { id } = await paidPhoto(customer);
  const own = { ...ADDRESS, addressLine2: "Apt 4", recipientPhone: "0123 456" };
  const saved = await customer.data("PUT", "/user-profile/shipping-address", own);
  await page.goto(`/results/${id}`);
  await openVersions(page);
  await button(page.getByRole("listitem", { name: "Enhanced" }), "Print").click();
  const dialog = page.getByRole("dialog", { name: "Order Print" });
  for (const size of [SMALL, LARGE]) await button(dialog, `More copies of the ${size}`).click();
  await page.mouse.click(2, 2);
  await page.keyboard.press("Escape");
  await button(page, "Keep Working").click();
  await button(dialog, "Next").click();

  await fillIn(dialog, { "Full Name": "Oma Anna", "Address Line 1": "Wrongstraße 1" });
  await expect(dialog.getByLabel("Address Line 2")).toHaveValue("");
  await expect(dialog.getByLabel("Phone")).toHaveValue("");
  await dialog.getByLabel("Country").selectOption("DE");
  await fillIn(dialog, { City: "Berlin", "Postal/Zip Code": "1011" });
  await button(dialog, "Next").click();
  await expect(dialog).toContainText("must look like 10115 (Germany)");
  await checkScreen(page, "print-gift");
  await fillIn(dialog, { "Postal/Zip Code": "10115" });
  await button(dialog, "Next").click();

  // The second size arrives each time, but its reply never does.
  await page.route("**/api/cart/print", async (route) => {
    const response = await route.fetch();
    const isLost = route.request().postDataJSON().productSku === "GLOBAL-PHO-8X10";
    await (isLost ? route.abort() : route.fulfill({ response }));
  });
  await button(dialog, "Add to Cart").click();
  await expect(dialog).toContainText("Network error");
  expect(await printsOf(customer)).toHaveLength(2);

  await button(dialog, "Back").click();
  await fillIn(dialog, { "Address Line 1": "Ringstraße 2" });
  await button(dialog, "Back").click();
  await button(dialog, `More copies of the ${SMALL}`).click();
  await button(dialog, `Fewer copies of the ${LARGE}`).click();
  await button(dialog, "Next").click();
  await expect(dialog.getByLabel("Make this my saved address")).not.toBeChecked();
  await button(dialog, "Next").click();
  await button(dialog, "Add to Cart").click();
  await expect(heading(dialog, "Added to Cart!")).toBeVisible();
  expect(await printsOf(customer)).toMatchObject([
    {
      copies: 2,
      addressLine1: "Ringstraße 2",
      addressLine2: "",
      recipientPhone: "",
      stateOrCounty: "",
    },
  ]);
  await link(dialog, "Go to Checkout").click();
  await expect(button(page, "Pay $20.00 (Test)")).toBeVisible();
  expect(await customer.data("GET", "/user-profile")).toEqual(saved);
});

test("the refund button counts the prints that it cancels in another order", async ({
  page,
  services: { shop },
}) => {
  const customer = await shop.register();
  const { id, order } = await paidPhoto(customer);
  await addPrint(customer, id, "GLOBAL-PHO-4X6", 2);
  const prints = await customer.buy();

  await signIn(page, ADMIN_EMAIL);
  await page.goto(`/admin/orders/${order.id}`);
  await button(page, "Refund...").click();
  await page.getByLabel("Everything").check();
  await expect(page.getByRole("dialog")).toContainText(`Order ${prints.number}`);
  await checkScreen(page, "refund-with-prints");
  await button(page, "Refund $39.99").click();
  await customer.orderWhen(prints.id, ({ refunded }) => refunded === 20);
});
