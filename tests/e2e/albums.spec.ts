import { eq } from "drizzle-orm";
import { photos } from "@/db/schema";
import { mediumPhoto, sizeOf, smallPhoto } from "../harness/photos";
import { PASSWORD } from "../harness/shop";
import { waitFor } from "../harness/wait";
import { NARROW, PHONE, SIDEWAYS } from "./check-screen";
import {
  button,
  checkAtBothWidths,
  checkLayout,
  checkScreen,
  choosePhotos,
  download,
  expect,
  fillIn,
  heading,
  link,
  test,
} from "./fixtures";
import { swipe } from "./touch";

const SUGGESTED = "Zoë <img src=x>";

test("a relative names a face and buys a print, which outlives the link @phone-only", async ({
  page,
  browser,
  customer,
  services: { lab, shop },
}) => {
  const ids = [
    await customer.restore({ name: "farm.jpg", bytes: await mediumPhoto() }),
    await customer.restore({ name: "scan.jpg" }),
    await customer.restore({ name: "porch.jpg" }),
  ];
  await customer.buy(...ids);
  const unpaid = await customer.restore({ name: "unpaid.jpg" });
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
      await dialog.getByLabel("porch.jpg").check();
      await checkScreen(page, "album-add");
      await button(dialog, "Add 3 Photos").click();
      await button(page, "Arrange").click();
      await button(page, "Later: move The wedding").press("Enter");
      await expect(page.getByText("The wedding is now number 2 of 4")).toBeAttached();
      await page.keyboard.press("Enter");
      await expect(page.getByText("The wedding is now number 3 of 4")).toBeAttached();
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

  await test.step("the link is copied, or goes to the share sheet where there is one", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(dialog, "Copy Link").click();
    await expect(page.getByText("Link copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
    await button(dialog, "Close").click();

    const sent: ShareData[] = [];
    await page.exposeFunction("send", (data: ShareData) => sent.push(data));
    await page.evaluate("void (navigator.share = send)");
    await button(page, "Share").click();
    await button(dialog, "Send Link").click();
    await expect.poll(() => sent).toEqual([{ title: "Our family", url }]);
    await button(dialog, "Close").click();
  });

  await test.step("she names the faces of a group, from left to right", async () => {
    const { report } = await customer.data("GET", `/photos/restoration/${ids[0]}`);
    const beside = (left: number) => ({ left, top: 0.4, width: 0.1, height: 0.1 });
    const faces = [report.faces[0], ...[0.05, 0.75, 0.8, 0.85].map(beside)];
    for (const id of [ids[0], unpaid]) {
      const group = { report: { ...report, faces } };
      await shop.withDb((db) => db.update(photos).set(group).where(eq(photos.id, id)));
    }
    expect((await customer.fetch("GET", `/studio/${ids[0]}/faces/5`)).status).toBe(200);
    expect((await customer.fetch("GET", `/studio/${unpaid}/faces/5`)).status).toBe(404);

    await page.reload();
    await checkAtBothWidths(page, "album-faces");
    await button(page, "Name face 1 in farm.jpg").click();
    await fillIn(dialog, { Name: "Ida, Max" });
    await button(dialog, "Save Name").click();
    await expect(dialog).toContainText("Please give one name for this face");
    await fillIn(dialog, { Name: "Ida" });
    await page.keyboard.press("Enter");
    await expect(dialog).toContainText("Face 1 of 5");
    await checkAtBothWidths(page, "name-faces");
    await button(dialog, "Rosa").click();
    await expect(dialog).toContainText("Face 3 of 5");
    await button(dialog, "Skip").click();
    await button(dialog.getByRole("list"), "Ida").click();
    await fillIn(dialog, { Name: "Ida Roth" });
    await button(dialog, "Save Name").click();
    await expect(dialog).toContainText("Face 4 of 5");
    await button(dialog, "Close").click();
    await expect(button(card("Rosa, Ida Roth"), "Name Faces")).toBeVisible();
    await expect(button(page, /^Name face \d in Rosa/)).toHaveCount(0);
  });

  const guest = await (await browser.newContext({ viewport: PHONE })).newPage();
  const form = guest.getByRole("dialog");
  const email = `${crypto.randomUUID()}@example.com`;

  await test.step("a relative without an account goes through the slideshow", async () => {
    const stage = guest.getByRole("region", { name: "The photo" });
    async function expectSlide(number: number) {
      await expect(guest.getByText(`${number} of 3`)).toBeVisible();
      await expect(guest).toHaveURL(`${url}/${ids[number - 1]}`);
    }
    const { resultSizes } = await customer.data("GET", `/photos/restoration/${ids[0]}`);
    resultSizes.option2.hasAddedColour = true;
    await shop.withDb((db) => db.update(photos).set({ resultSizes }).where(eq(photos.id, ids[0])));
    const asked: string[] = [];
    guest.on("request", (request) => asked.push(request.url()));
    await Promise.all([guest.waitForResponse(`**/${ids[1]}/after?*`), guest.goto(url)]);
    await expect(guest.getByText("Aunt Margit shared this album with you")).toBeVisible();
    await expect(stage.getByRole("img")).toHaveAccessibleName("Rosa, Ida Roth");
    await expect(stage).toContainText("Color added by AI");
    expect(asked.join()).not.toMatch(new RegExp(`/before|${ids[2]}`));
    await checkAtBothWidths(guest, "shared-album");

    await swipe(stage, -150, 10);
    await expectSlide(2);
    await link(guest, "Next").click();
    await expectSlide(3);
    await expect(link(guest, "Start Over")).toBeFocused();
    await guest.keyboard.press("ArrowLeft");
    await expectSlide(2);
    await swipe(stage, 150, 0);
    await expectSlide(1);
    await button(guest, "All Photos").click();
    await checkScreen(guest, "shared-photos");
    await button(form, "The wedding").click();
    await expectSlide(2);
    // A redirect on the way would overwrite the album's entry after a quick Back.
    await expect(link(guest, "Restore a Photo of Your Own")).toHaveAttribute("href", "/login");
    await link(guest, "Restore a Photo of Your Own").click();
    await expect(stage).toBeHidden();
    await guest.goBack();
    await expectSlide(2);
    await guest.reload();
    await expectSlide(2);

    await expect(guest.getByText("It rained all day.")).toBeVisible();
    await expect(link(guest, "Download")).toHaveCount(0);
    await guest.getByText("See the back").click();
    await expect(guest.getByAltText("The back of the photo")).not.toHaveJSProperty(
      "naturalWidth",
      0,
    );
    await guest.evaluate(() => scrollTo(0, 0));
    for (const size of [NARROW, SIDEWAYS, PHONE]) {
      await guest.setViewportSize(size);
      await checkLayout(guest, "shared-photo");
    }
    await button(guest, "Before and After").click();
    await stage.getByRole("slider").press("ArrowRight");
    await expect(stage.getByRole("slider")).toHaveAttribute("aria-valuenow", "55");
    await expectSlide(2);
    await checkAtBothWidths(guest, "shared-comparison");
  });

  await test.step("and suggests a name", async () => {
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
    await expect(page.getByText("3 photos ·")).toBeVisible();
    await button(page, "Delete Album").press("Enter");
    await button(dialog, "Delete Album").press("Enter");
    await expect(heading(page, "No Albums Yet")).toBeVisible();
  });
});
