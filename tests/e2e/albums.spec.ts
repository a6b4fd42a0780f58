import { sizeOf } from "@/tests/harness/photos";
import { smallPhoto } from "../harness/photos";
import { PASSWORD } from "../harness/shop";
import { waitFor } from "../harness/wait";
import {
  button,
  checkScreen,
  choosePhotos,
  download,
  expect,
  fillIn,
  heading,
  link,
  test,
} from "./fixtures";

const SUGGESTED = "Zoë <img src=x>";

test("a relative names a face and buys a print, which outlives the link @phone-only", async ({
  page,
  browser,
  customer,
  services: { lab, shop },
}) => {
  const ids = [
    await customer.restore({ name: "farm.jpg" }),
    await customer.restore({ name: "scan.jpg" }),
  ];
  await customer.buy(...ids);
  await customer.restore({ name: "unpaid.jpg" });
  const dialog = page.getByRole("dialog");
  const card = (name: string) => page.getByRole("listitem", { name, exact: true });

  await test.step("the owner writes what she knows, and finds it again", async () => {
    await page.goto("/history");
    await button(card("scan.jpg"), "Details").click();
    await fillIn(dialog, {
      Title: "The wedding",
      People: "Rosa, 李明",
      Date: "long ago",
      Place: "Łódź",
      Story: "It rained all day.",
    });
    await choosePhotos(page, { "back.jpg": await smallPhoto() });
    await expect(dialog.getByAltText("The back of the photo")).toBeVisible();
    await button(dialog, "Save Details").click();
    await expect(dialog).toContainText("Date must be a real one with its year");
    await checkScreen(page, "caption");
    await fillIn(dialog, { Date: "June 1961" });
    await button(dialog, "Save Details").click();
    await expect(card("The wedding")).toContainText("June 1961 · Łódź");
    await checkScreen(page, "history-captioned");

    await page.getByLabel("Search your photos").fill("rained");
    await page.keyboard.press("Enter");
    await page.getByLabel("Decade").selectOption("1960s");
    await expect(page.getByText("1 photo found")).toBeVisible();
    expect((await download(page, link(page, "Download"))).name).toBe(
      "1961-06 The wedding_restored.jpg",
    );
    await button(page, "Order Prints").click();
    await expect(heading(dialog, "Order Print")).toBeVisible();
    await page.keyboard.press("Escape");
  });

  const url =
    await test.step("she makes an album, orders it by keyboard and shares it", async () => {
      await button(page, "Add to Album").click();
      await fillIn(dialog, { "Name of a new album": "Our family" });
      await button(dialog, "Add to a New Album").click();
      await expect(dialog.getByLabel("Our family")).toBeChecked();

      await page.goto("/albums");
      await checkScreen(page, "albums");
      await link(page, "Our family").click();
      await button(page, "Add Photos").click();
      await dialog.getByLabel("farm.jpg").check();
      await dialog.getByLabel("unpaid.jpg").check();
      await checkScreen(page, "album-add");
      await button(dialog, "Add 2 Photos").click();
      await button(page, "Arrange").click();
      await button(page, "Later: move The wedding").press("Enter");
      await expect(page.getByText("The wedding is now number 2 of 3")).toBeAttached();
      await page.keyboard.press("Enter");
      await expect(page.getByText("The wedding is now number 3 of 3")).toBeAttached();
      await expect(card("farm.jpg")).toContainText("Cover");
      await checkScreen(page, "album-arranging");

      await button(page, "Share").click();
      await fillIn(dialog, { "Shared by": "Aunt Margit" });
      await dialog.getByLabel("Let them suggest").check();
      await button(dialog, "Create Link").click();
      const address = await dialog.getByLabel("Link", { exact: true }).inputValue();
      await checkScreen(page, "album-share");
      return address;
    });

  const guest = await (await browser.newContext({ viewport: page.viewportSize() })).newPage();
  const form = guest.getByRole("dialog");
  const email = `${crypto.randomUUID()}@example.com`;

  await test.step("a relative without an account suggests a name", async () => {
    await guest.goto(url);
    await expect(guest.getByText("Aunt Margit shared this album with you")).toBeVisible();
    await expect(guest.locator("main h2")).toHaveText(["Photo 1", "The wedding"]);
    await checkScreen(guest, "shared-album");
    await heading(guest, "The wedding").click();
    await expect(guest.getByText("It rained all day.")).toBeVisible();
    await expect(link(guest, "Download")).toHaveCount(0);
    await checkScreen(guest, "shared-photo");
    await button(guest, "Suggest a Name or Story").click();
    await fillIn(form, { "Who is in the photo?": SUGGESTED, "Your name": "Tom" });
    await checkScreen(guest, "suggest");
    await button(form, "Send Suggestion").click();
    await button(form, "Back to the Photo").click();

    await page.reload();
    await expect(page.getByText("Tom suggests a name for The wedding")).toBeVisible();
    await checkScreen(page, "album-suggestion");
    await button(page, "Accept").click();
    await expect(card("The wedding")).toContainText(`Rosa, 李明, ${SUGGESTED}`);
  });

  await test.step("then registers and buys a print", async () => {
    await link(guest, "Order Prints").click();
    await expect(button(guest, "Create Account")).toBeEnabled();
    await fillIn(guest, {
      "First name": "Tom",
      "Last name": "Cousin",
      Email: email,
      Password: PASSWORD,
      "Confirm password": PASSWORD,
    });
    await button(guest, "Create Account").click();

    const small = form.getByRole("listitem", { name: "4 × 6 in photo print" });
    await expect(form.getByLabel("Version to print")).toHaveValue("option3");
    await button(small, /^More/).click();
    await expect(small.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await expect(guest.getByText(SUGGESTED)).toBeAttached();
    await button(form, "Next").click();
    await fillIn(form, {
      "Full Name": "Tom Cousin",
      Email: email,
      "Address Line 1": "1 Main St",
      City: "Albany",
      "State/County": "NY",
      "Postal/Zip Code": "12207",
    });
    await button(form, "Next").click();
    await button(form, "Add to Cart").click();
    await link(form, "Go to Checkout").click();
    await expect(guest.locator("main")).toContainText("Family photo");
    await button(guest, /^Pay \$/).click();
    await expect(heading(guest, "Payment Successful!")).toBeVisible();
    await checkScreen(guest, "relative-paid");
  });

  await test.step("with the link off nothing opens, and the print still ships", async () => {
    await button(page, "Share").click();
    await button(dialog, "Turn Off Link").click();
    await button(page, "Turn Off").click();
    await expect(page.getByText("The link is off.")).toBeVisible();
    for (const address of [url, `${url}/${ids[1]}`]) {
      await guest.goto(address);
      await expect(heading(guest, "This Link Is Off")).toBeVisible();
    }

    const relative = await shop.login(email);
    const [order] = await relative.data("GET", "/orders");
    const labOrder = await waitFor("the lab's order", () => lab.ordersFor(order.number)[0]);
    expect(await Promise.all((await lab.download(labOrder)).map(sizeOf))).toMatchObject([
      { format: "jpeg" },
    ]);
    lab.ship(labOrder);
    await lab.notify(labOrder);
    await relative.orderWhen(order.id, ({ prints }) => prints[0].status === "shipped");
  });
  await guest.context().close();

  await test.step("the album is renamed, trimmed and deleted", async () => {
    await button(dialog, "Close").click();
    await button(page, "Rename").click();
    await fillIn(dialog, { "Album name": "The Müllers" });
    await button(dialog, "Save Name").click();
    await expect(heading(page, "The Müllers")).toBeVisible();
    await button(page, "Arrange").click();
    await button(page, "Take out of album: unpaid.jpg").click();
    await expect(page.getByText("It is still in History.")).toBeVisible();
    await expect(page.getByText("2 photos ·")).toBeVisible();
    await button(page, "Delete Album").press("Enter");
    await button(dialog, "Delete Album").press("Enter");
    await expect(heading(page, "No Albums Yet")).toBeVisible();
  });
});
