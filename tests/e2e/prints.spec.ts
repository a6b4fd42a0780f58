import { waitFor } from "../harness/wait";
import { damagedPhoto, sizeOf } from "../harness/photos";
import {
  button,
  checkScreen,
  expect,
  fillIn,
  goToAfterDialog,
  heading,
  link,
  test,
} from "./fixtures";
import { openVersions } from "./result-steps";
import { swipe } from "./touch";

test("two sizes go to someone abroad, and the order shows tracking @phone-only", async ({
  page,
  customer,
  services: { lab, smtp },
}) => {
  const id = await customer.restore({ bytes: await damagedPhoto(600, 500), name: "wedding.jpg" });
  await page.goto(`/?restorationId=${id}&step=payment`);
  await button(page, "Pay $19.99 (Test)").click();
  await expect(link(page, "Save Photo")).toBeVisible();
  await page.clock.install();
  await page.goto("/history");
  await button(page, "Order Prints").click();

  const dialog = page.getByRole("dialog", { name: "Order Print" });
  await expect(dialog.getByLabel("Version to print")).toHaveValue("option3");
  await expect(dialog).toContainText("We ship to United States, Canada");
  await button(dialog, "Next").click();
  await expect(dialog).toContainText("Please select at least one print size and quantity");
  const small = dialog.getByRole("listitem", { name: "4 × 6 in photo print" });
  await expect(small).toBeInViewport();
  const large = dialog.getByRole("listitem", { name: "8 × 10 in photo print" });
  await button(small, /^More/).click();
  await button(small, /^More/).click();
  await dialog.getByText("Change the crop or version").click();
  await expect(dialog.getByText("could cut someone off, so we have kept")).toBeVisible();
  await button(dialog, "Fill the paper").click();
  const crop = dialog.getByLabel("Move the crop");
  await crop.fill("0.5");
  for (const control of [crop, dialog.getByRole("figure")])
    await swipe(control, 0, -80, [0.8, 0.5]);
  await expect(crop).toHaveValue("0.5");
  await button(large, /^More/).click();
  await button(dialog, "Whole photo with a white border").click();
  await expect(small).toContainText("200 dpi: sharp at this size");
  await expect(large).toContainText(/Only 1[0-4]\d dpi/);
  await checkScreen(page, "print-sizes");
  await button(dialog, "Next").click();

  await expect(dialog.getByLabel("Full Name")).toBeVisible();
  await button(dialog, "Next").click();
  await expect(dialog).toContainText("Full Name is required");
  await fillIn(dialog, { "Full Name": "  Siân  O'Brien 李 ", Email: "sian@example" });
  await expect(dialog).not.toContainText("Full Name is required");
  await fillIn(dialog, {
    "Address Line 1": "3 Heol y Bryn",
    City: "Caerdydd",
    "State/County": "Glamorgan",
    "Postal/Zip Code": "cf10 1aa",
  });
  await dialog.getByLabel("Country").selectOption("GB");
  await button(dialog, "Next").click();
  await expect(dialog).toContainText("Please enter a valid email address");
  await checkScreen(page, "print-address");
  await fillIn(dialog, { Email: "sian@example.com" });
  await dialog.getByLabel("Make this my saved address").check();
  await button(dialog, "Next").click();
  await button(dialog, "Add a Gift Message").click();
  await dialog.getByLabel("Gift message").fill("Cariad mawr");
  await dialog.getByRole("radio", { name: /^Express/ }).check();
  await expect(dialog).toContainText("Total$73.00");
  await checkScreen(page, "print-summary");
  await button(dialog, "Add to Cart").click();
  await expect(heading(dialog, "Added to Cart!")).toBeVisible();
  await page.clock.fastForward("00:05");
  await expect(dialog).toBeHidden();

  // The next photo needs no typing, and joins the parcel with its card and postage.
  await goToAfterDialog(page, `/results/${id}`);
  await openVersions(page);
  await button(page.getByRole("listitem", { name: "Repaired", exact: true }), "Print").click();
  await button(small, /^More/).click();
  await button(dialog, "Next").click();
  await expect(dialog.getByLabel("Postal/Zip Code")).toHaveValue("CF10 1AA");
  await button(dialog, "Next").click();
  await expect(dialog.getByRole("radio", { name: /^Express, in the parcel/ })).toBeChecked();
  await expect(dialog).toContainText("Total$10.00");
  await dialog.getByLabel("Gift message").fill("Another card");
  await expect(dialog).toContainText("this replaces “Cariad mawr”");
  await button(dialog, "Keep That Card").click();
  await expect(dialog.getByLabel("Gift message")).toHaveValue("Cariad mawr");

  // Another person gets neither that card nor its speed.
  await dialog.getByLabel("Gift message").fill("For Siân alone");
  await button(dialog, "Back").click();
  await button(dialog, "Send to Someone Else").click();
  await fillIn(dialog, {
    "Full Name": "Aunt",
    "Address Line 1": "2 Oak Street",
    City: "Springfield",
    "State/County": "IL",
    "Postal/Zip Code": "62701",
  });
  await button(dialog, "Next").click();
  await expect(button(dialog, "Add a Gift Message")).toBeVisible();
  await expect(dialog.getByRole("radio", { name: /^Budget/ })).toBeChecked();
  await button(dialog, "Cancel").click();
  await button(page, "Discard").click();

  await button(page, "Cart, 2 items").click();
  await link(page, "Proceed to Checkout").click();
  await button(page, /^Edit 4 × 6/).click();
  const editing = page.getByRole("dialog", { name: "Edit Print" });
  await fillIn(editing, { "Address Line 1": "4 Heol y Bryn" });
  await expect(editing.getByLabel("Correct my saved address too")).toBeChecked();
  await button(editing, "Save Changes").click();
  await expect
    .poll(() => customer.data("GET", "/user-profile"))
    .toMatchObject({ defaultAddressLine1: "4 Heol y Bryn" });
  await button(page, "Pay $73.00 (Test)").click();
  await expect(heading(page, "Payment Successful!")).toBeVisible();

  const [order] = await customer.data("GET", "/orders");
  const labOrder = await waitFor("the lab's order", () => lab.ordersFor(order.number)[0]);
  expect(labOrder.items).toMatchObject([
    { sku: "GLOBAL-PHO-4X6", copies: 2 },
    { sku: "GLOBAL-PHO-8X10", copies: 1 },
  ]);
  expect(labOrder.recipient).toEqual({
    name: "Siân O'Brien 李",
    email: "sian@example.com",
    address: {
      line1: "4 Heol y Bryn",
      townOrCity: "Caerdydd",
      stateOrCounty: "Glamorgan",
      postalOrZipCode: "CF10 1AA",
      countryCode: "GB",
    },
  });
  expect(await Promise.all((await lab.download(labOrder)).map(sizeOf))).toEqual([
    { width: 1200, height: 1800, format: "jpeg" },
    { width: 2400, height: 3000, format: "jpeg" },
  ]);

  lab.ship(labOrder);
  await lab.notify(labOrder);
  await smtp.waitForMail(customer.email, /on their way/);
  expect((await smtp.waitForMail("sian@example.com", /A gift from/)).text).toContain("Cariad mawr");
  await page.goto("/orders");
  await expect(link(page, "Track parcel")).toHaveAttribute(
    "href",
    `https://carrier.example/${labOrder.id}`,
  );
  await checkScreen(page, "orders");
  await link(page, "Receipt").last().click();
  await expect(button(page, "Print Receipt")).toBeVisible();
  await checkScreen(page, "receipt");
  expect(lab.ordersFor(order.number)).toHaveLength(1);
});
