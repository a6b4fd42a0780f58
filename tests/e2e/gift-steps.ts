import type { Locator, Page } from "@playwright/test";
import { estimateArrival } from "@/lib/domain/prints/delivery";
import type { FakeProdigi } from "../fakes/prodigi";
import type { Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";
import { button, checkScreen, expect, fillIn, heading, link } from "./fixtures";

const FRAMED = "8 × 10 in framed print";
const MESSAGE = "Happy 80th birthday!";

export const enterAddress = (dialog: Locator, name: string, street: string) =>
  fillIn(dialog, {
    "Full Name": name,
    "Address Line 1": street,
    City: "Springfield",
    "State/County": "IL",
    "Postal/Zip Code": "62701",
  });

async function chooseShippingInTime(dialog: Locator) {
  const neededBy = dialog.getByLabel("Needed by");
  await neededBy.fill(estimateArrival(new Date(), "US", "express").earliest);
  await expect(dialog).toContainText("Even Express may take until");
  await expect(dialog).not.toContainText("Should make it");
  await neededBy.fill(estimateArrival(new Date(), "US", "express").latest);
  await expect(dialog.getByRole("radio", { name: /^Budget .* May be late/ })).toBeChecked();
  await expect(dialog).toContainText(/For \w+ \d+, we suggest Express/);
  await dialog.getByRole("radio", { name: /^Express \w+ \d+ to .* Should make it/ }).check();
}

async function chooseGift(page: Page, check: typeof checkScreen) {
  await button(page, "Order a Framed Print").click();
  const dialog = page.getByRole("dialog", { name: "Order Print" });
  await expect(dialog.getByLabel("Version to print")).toHaveValue("option3");
  const onWall = dialog.getByRole("figure").getByRole("img", { name: FRAMED });
  await expect(onWall).toBeInViewport({ ratio: 0.9 });
  expect((await onWall.boundingBox())!.width).toBeGreaterThan(180);
  await button(dialog, "Natural").click();
  await expect(onWall).toHaveAccessibleName(/natural frame/);
  await check(page, "gift-sizes");
  await button(dialog, "Next").click();

  await expect(button(dialog, "Next")).toBeInViewport();
  await check(page, "gift-address");
  await enterAddress(dialog, "Mothre", "1 Elm Street");
  await button(dialog, "Next").click();
  await chooseShippingInTime(dialog);
  await button(dialog, "Add a Gift Message").click();
  await dialog.getByLabel("Gift message").fill(MESSAGE);
  await expect(dialog.getByRole("checkbox", { name: /^Also email it/ })).toBeChecked();
  await button(dialog, "Add to Cart").click();
  await expect(dialog.getByText("we need Mothre's email address")).toBeInViewport();
  await dialog.getByLabel("Email address of Mothre").fill("mother@example.com");
  await page.goBack();
  await fillIn(dialog, { "Full Name": "Mother" });
  await button(dialog, "Add Another Recipient").click();
  await expect(dialog.getByRole("checkbox", { name: /^Mother/ })).toBeChecked();
  await enterAddress(dialog, "Aunt", "2 Wrong Street");
  await button(dialog, "Next").click();

  const parcel = dialog.getByRole("region", { name: "Parcel for Mother" });
  await expect(parcel.getByRole("radio", { name: /^Express/ })).toBeChecked();
  await expect(parcel.getByLabel("Gift message")).toHaveValue(MESSAGE);
  // Two frames at $79, Express at $29 and the photo at $19.99.
  await expect(dialog).toContainText("Total$206.99");
  await check(page, "gift-summary");
  await button(dialog, "Add to Cart").click();
  await link(dialog, "Go to Checkout").click();
}

async function correctAtCheckout(page: Page, check: typeof checkScreen) {
  await button(page, `Edit ${FRAMED}, natural frame for Aunt`).click();
  const dialog = page.getByRole("dialog", { name: "Edit Print" });
  // A square photo starts with a border, since filling the frame could cut someone off.
  await button(dialog, "Fill the paper").click();
  await dialog.getByLabel("Move the crop").fill("0");
  await page.goBack();
  await button(page, "Keep Working").click();

  const shipping = dialog.getByRole("group", { name: /^Shipping/ });
  const quoteAtHome = await shipping.textContent();
  await dialog.getByLabel("Country").selectOption("AU");
  await expect(shipping).not.toHaveText(quoteAtHome!);
  await dialog.getByLabel("Country").selectOption("US");
  await expect(shipping).toHaveText(quoteAtHome!);
  await fillIn(dialog, { "Address Line 1": "2 Oak Street" });
  await button(dialog, "Save Changes").click();
  await expect(page.getByText("To Aunt, 2 Oak Street")).toBeVisible();
  await expect(
    page.getByRole("img", { name: `Your photo as a print: ${FRAMED}, natural frame` }),
  ).toHaveCount(2);
  await expect(page.getByText(/^Needed by \w+ \d+: Should make it$/)).toBeVisible();
  await button(page, `Edit ${FRAMED}, natural frame for Mother`).click();
  await dialog.getByRole("radio", { name: /^Budget/ }).check();
  await button(dialog, "Save Changes").click();
  await expect(page.getByText(/^Needed by \w+ \d+: May be late$/)).toBeVisible();
  await button(page, `Edit ${FRAMED}, natural frame for Mother`).click();
  await dialog.getByRole("radio", { name: /^Express/ }).check();
  await button(dialog, "Save Changes").click();
  await expect(dialog).toBeHidden();
  await check(page, "gift-checkout");
}

/**
 * Starts on the results page of an unpaid AI photo, signed in, with an empty address book. Buys it
 * with a framed print for two people, and then has the shop refund the photo.
 */
export async function giveFramedPrintToTwo(
  page: Page,
  { shop, lab }: { shop: Shop; lab: FakeProdigi },
  check = checkScreen,
) {
  const sentToMother = () =>
    lab.orders.filter(({ recipient }) => recipient.name === "Mother").length;
  const sentEarlier = sentToMother();
  await chooseGift(page, check);
  await correctAtCheckout(page, check);
  await shop.sweep();
  expect(sentToMother()).toBe(sentEarlier);

  await button(page, "Pay $206.99 (Test)").click();
  await expect(heading(page, "Payment Successful!")).toBeVisible();
  const profile = await (await page.request.get("/api/user-profile")).json();
  expect(profile.data.defaultAddressLine1).toBeNull();
  const readOrder = async () => (await (await page.request.get("/api/orders")).json()).data[0];
  const order = await readOrder();
  await waitFor("both of the lab's orders", () => lab.ordersFor(order.number).length === 2);
  const parcels = lab
    .ordersFor(order.number)
    .toSorted((a, b) => a.recipient.name.localeCompare(b.recipient.name));
  const items = [{ sku: "GLOBAL-CFP-8X10", copies: 1, attributes: { color: "natural" } }];
  expect(parcels).toMatchObject([
    {
      items,
      shippingMethod: "Budget",
      recipient: { name: "Aunt", address: { line1: "2 Oak Street" } },
    },
    {
      items,
      shippingMethod: "Express",
      recipient: { name: "Mother", email: "mother@example.com" },
    },
  ]);
  expect(parcels.map(({ branding }) => Boolean(branding?.postcard))).toEqual([false, true]);

  await link(page, "See Order and Receipt").click();
  await expect(page.getByText(`“${MESSAGE}”`)).toBeVisible();
  await expect(page.getByText("Also by email to mother@example.com")).toBeVisible();
  await expect(button(page, "Change Crop or Address")).toHaveCount(2);
  await check(page, "gift-receipt");

  const admin = await shop.admin();
  await admin.data("POST", `/admin/orders/${order.id}/refund`, { lineIds: [order.lines[0].id] });
  await expect.poll(readOrder).toMatchObject({ status: "refunded", refunded: 206.99 });
  expect(lab.ordersFor(order.number).map(({ status }) => status.stage)).toEqual([
    "Cancelled",
    "Cancelled",
  ]);
}
