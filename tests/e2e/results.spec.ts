import type { Page } from "@playwright/test";
import { eq } from "drizzle-orm";
import sharp from "sharp";
import { photos } from "@/db/schema";
import { asGenerated } from "../fakes/generated-picture";
import { readPicture } from "../fixtures/pictures";
import { ADDRESS, MEDIUM_SIDE as SIDE, mediumPhoto, sizeOf, mirrored } from "../harness/photos";
import { changedPoints, pixelsOf, resultPixels, studioAtRest } from "../harness/studio";
import {
  button,
  checkAtBothWidths,
  checkScreen,
  download,
  expect,
  goToAfterDialog,
  heading,
  holdRequest,
  link,
  test,
} from "./fixtures";
import { chooseVersion, openFaces, openHelp } from "./result-steps";

/** Starts an upload, presses Cancel before a byte has arrived, and waits for the browser to give it up. */
async function cancelUpload(page: Page, start: () => Promise<void>) {
  const transfer = await holdRequest(page, "**/api/uploads/*");
  await start();
  const request = (await transfer.held).request();
  await expect(page.getByText("Sending: 0%")).toBeVisible();
  await Promise.all([
    page.waitForEvent("requestfailed", (failed) => failed === request),
    button(page, "Cancel").click(),
  ]);
}

test("a result opens on the slider, and is cropped, turned and toned", async ({
  page,
  customer,
  services: { shop },
}) => {
  const id = await customer.restore({ bytes: await mediumPhoto() });
  await page.goto(`/results/${id}`);
  await expect(
    page.getByRole("slider", { name: "How much of the original is shown" }),
  ).toBeInViewport();
  await expect(page.getByAltText("Before restoring")).toHaveAttribute("src", /watermark=true/);
  await checkAtBothWidths(page, "results");
  await openFaces(page);
  await expect(page.getByAltText("Face 1, after")).toBeVisible();
  await openHelp(page);
  await expect(button(page, "Hand to an Artist")).toBeVisible();
  await expect(page.getByRole("group", { name: "Suggested edits" })).toBeHidden();

  // Only DINOv2 finds a border or a backdrop.
  const { report } = await customer.data("GET", `/photos/restoration/${id}`);
  report.offers = { evenBackdrop: true, trim: { left: 0.125, top: 0, width: 0.875, height: 1 } };
  await shop.withDb((db) => db.update(photos).set({ report }).where(eq(photos.id, id)));
  await page.reload();
  await openHelp(page);
  await button(page, "Trim the Border").click();
  await expect(page.getByAltText("After restoring")).toHaveJSProperty("naturalWidth", 0.875 * SIDE);
  await checkAtBothWidths(page, "suggested-edits");
  await button(page, "Border Trimmed. Undo").click();
  await expect(button(page, "Trim the Border")).toBeVisible();

  await customer.buy(id);
  await page.reload();
  // The main button follows the screen, before the server has heard of it.
  const choice = await holdRequest(page, "**/choice");
  await chooseVersion(page, "Repaired");
  await expect(link(page, "Save Photo")).toHaveAttribute("href", /option=option1/);
  await expect(
    page.getByRole("region", { name: "Give it as a gift" }).locator("img[src*=option1]"),
  ).toBeVisible();
  await (await choice.held).continue();
  // A tone leaves that version alone, so she gets the one that shows it.
  await button(page, "Touch Up").click();
  await button(page, "Crop").click();
  await button(page, "Edges").click();
  await page.getByLabel("Trim the left").fill("25");
  await expect(button(page, "No Crop")).toBeEnabled();
  await button(page, "Turn").click();
  await expect(page.getByText("All changes are saved.")).toBeVisible();
  await checkAtBothWidths(page, "touch-up-crop");
  await button(page, "Light").click();
  await button(page, "Tone").click();
  await button(page, "Sepia").click();
  await button(page, "Black & White").click();
  await button(page, "Undo").click();
  await expect(button(page, "Sepia")).toHaveAttribute("aria-pressed", "true");
  await checkAtBothWidths(page, "touch-up-light");
  await button(page, "Done").click();

  const { bytes } = await download(page, link(page, "Save Photo"));
  expect(await sizeOf(bytes), "enlarged").toMatchObject({ width: 4 * SIDE, height: 3 * SIDE });
  const [red, green, blue] = (await sharp(bytes).stats()).channels.map(({ mean }) => mean);
  expect(red > green && green > blue).toBe(true);
});

test("a result is one picture and one action, which follows the verdict @phone-only", async ({
  page,
  customer,
  services: { shop },
}) => {
  const [bytes, batchId] = [await mediumPhoto(), crypto.randomUUID()];
  const id = await customer.restore({ bytes, batchId, name: "ruined.jpg" });
  const { report } = await customer.data("GET", `/photos/restoration/${id}`);
  report.verdict = { ...report.verdict, state: "needs_artist", lostFeatures: ["eye"] };
  report.removals = [
    {
      chance: 0.7,
      outline: [
        [0.2, 0.2],
        [0.3, 0.3],
      ],
      middle: [0.25, 0.25],
    },
  ];
  await shop.withDb((db) => db.update(photos).set({ report }).where(eq(photos.id, id)));
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`/results/${id}`);
  await expect(heading(page, "Your Photo")).toBeVisible();
  await expect(page.getByText("We had to paint over an eye.")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Check 1 Repair")).toBeVisible();

  const main = page.getByRole("main");
  const [whole, picture] = [
    await main.boundingBox(),
    await main.getByRole("application").boundingBox(),
  ];
  expect(
    await main.locator("a, button, input, select, [tabindex='0']").count(),
  ).toBeLessThanOrEqual(16);
  expect((await main.innerText()).split(/\s+/).length).toBeLessThanOrEqual(110);
  expect(whole!.height).toBeLessThanOrEqual(2.5 * 720);
  expect(picture!.y - whole!.y).toBeLessThanOrEqual(120);
  await link(page, "Restore Another Photo").scrollIntoViewIfNeeded();
  await expect(button(page, "Rebuild It, Free")).toBeInViewport({ ratio: 1 });

  await button(page, "Touch Up").click();
  for (const screen of [
    { width: 844, height: 360 },
    { width: 390, height: 720 },
  ]) {
    await page.setViewportSize(screen);
    // The room that the photo has. How much of it is filled before zooming depends on its shape.
    const stage = (await page.locator("[data-stage]").boundingBox())!;
    expect((stage.width * stage.height) / (screen.width * screen.height)).toBeGreaterThan(0.6);
    for (const tool of await page.getByRole("group", { name: "Tool" }).getByRole("button").all())
      await expect(tool).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Done").click();

  await customer.restore({ bytes: await mirrored(bytes), batchId, name: "fine.jpg" });
  await goToAfterDialog(page, `/results/${id}`);
  await expect(page.getByRole("group", { name: "Photos of this batch" })).toContainText(
    "Needs help",
  );
  await expect(page.getByLabel("Buy ruined.jpg")).not.toBeChecked();
  await expect(page.getByLabel("Buy fine.jpg")).toBeChecked();
});

test("one tap takes a whole repair back, and no other", async ({ page, customer }) => {
  // On a plain ground, since a glint beside a scratch would be a thing of its own.
  const scratch = `<svg width="${SIDE}" height="${SIDE}"><rect x="180" y="180" width="220" height="170" fill="#6b4a3a"/>
    <path d="M200 200l40 30 30 60 50 40M310 200l30 35 35 50" fill="none" stroke="#fff" stroke-width="3"/></svg>`;
  const scratched = await sharp("tests/fixtures/pictures/coffee.jpg")
    .resize(SIDE, SIDE)
    .composite([{ input: Buffer.from(scratch) }])
    .removeAlpha()
    .png()
    .toBuffer();
  const id = await customer.restore({ bytes: scratched });
  await customer.buy(id);
  const repairedNear = async (left: number, top: number) =>
    changedPoints(await pixelsOf(scratched), await resultPixels(customer, id)).filter(
      ([x, y]) => Math.hypot(x - left, y - top) < 10,
    );
  const [farEnd, other] = [() => repairedNear(260, 270), await repairedNear(340, 235)];
  expect(await farEnd()).not.toEqual([]);
  expect(other).not.toEqual([]);

  await page.goto(`/results/${id}`);
  await button(page, "Touch Up").click();
  await button(page, "Keep").click();
  for (const key of ["ArrowRight", "ArrowDown", "Space"])
    await page.getByRole("application", { name: "Photo to touch up" }).press(key);
  await button(page, "Show the original").click();
  await expect(page.getByAltText("Your photo with its touch-ups")).toHaveAttribute(
    "src",
    /original/,
  );
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await farEnd()).toEqual([]);
  expect(await repairedNear(340, 235)).toEqual(other);
});

test("a cancelled upload is not used @phone-only", async ({ page, customer }) => {
  const buffer = await mediumPhoto();
  const file = { name: "other.jpg", mimeType: "image/jpeg", buffer };
  const id = await customer.restore({ bytes: buffer });
  await page.goto(`/results/${id}`);

  await openHelp(page);
  await button(page, "Restored It Elsewhere?").click();
  await page.getByLabel("The restoration from elsewhere").setInputFiles(file);
  await cancelUpload(page, () => button(page, "Use This Picture").click());
  await button(page, "Discard").click();

  await button(page, "Hand to an Artist").click();
  await page.getByLabel("Another photo of the same person").setInputFiles(file);
  await cancelUpload(page, () => button(page, "Send to an Artist").click());
  await button(page, "Keep Working").click();
  await expect(page.getByText("nothing has gone to an artist")).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Discard").click();

  await button(page, "Details").click();
  await cancelUpload(page, () => page.locator("input[type=file]").setInputFiles(file));
  await expect(button(page, "Add a Picture of the Back")).toBeEnabled();

  expect(await customer.data("GET", `/studio/${id}`)).toMatchObject({
    guide: { callId: null },
    linkedId: null,
  });
  expect(await customer.data("GET", `/photos/restoration/${id}`)).toMatchObject({ backId: null });
});

test("a restoration from elsewhere is used, and a photo that went to an artist is not ticked", async ({
  page,
  customer,
}) => {
  const [bytes, batchId] = [await mediumPhoto(), crypto.randomUUID()];
  const id = await customer.restore({ bytes, batchId, name: "a.jpg" });
  await customer.restore({ bytes: await mirrored(bytes), batchId, name: "b.jpg" });
  await page.goto(`/results/${id}`);

  await openHelp(page);
  await button(page, "Restored It Elsewhere?").click();
  const buffer = await asGenerated(await readPicture("astronaut"));
  expect((await download(page, link(page, "Save the Photo"))).name).toBe("a_to_rebuild.jpg");
  await page.evaluate((base64) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "image.png", { type: "image/png" }));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, buffer.toString("base64"));
  await checkScreen(page, "guide");
  await button(page, "Use This Picture").click();
  await expect(
    page.getByRole("region", { name: "Rebuilt", exact: true }).getByText("Rebuilt by AI"),
  ).toBeInViewport();
  await studioAtRest(customer, id);

  await button(page, "Hand to an Artist").click();
  await page.getByRole("application", { name: "Photo to touch up" }).press("Space");
  await expect(button(page, "Remove the Last Mark")).toBeVisible();
  await checkScreen(page, "hand-over");
  await button(page, "Send to an Artist").click();
  await page.waitForURL(/processing/);

  await page.goto(`/results/${id}`);
  await expect(heading(page, "Photos Restored!")).toBeVisible();
  await expect(page.getByLabel("Buy a.jpg")).not.toBeChecked();
  await expect(button(page, "Continue to Payment ($19.99)")).toBeVisible();

  await test.step("an unticked photo is ticked by its print, which paying then keeps", async () => {
    await page.getByLabel("Buy a.jpg").check();
    await page.getByLabel("Buy a.jpg").uncheck();
    await customer.data("POST", "/cart/add", { restorationId: id });
    const print = { restorationId: id, productSku: "GLOBAL-PHO-4X6", copies: 1, ...ADDRESS };
    await customer.data("POST", "/cart/print", print);
    await page.reload();
    await expect(page.getByLabel("Buy a.jpg")).toBeChecked();
    await expect(page.getByLabel("Buy b.jpg")).toBeChecked();
    await page.getByLabel("Buy a.jpg").click();
    await expect(page.getByText("remove the print there first")).toBeVisible();
    await button(page, /^Continue to Payment/).click();
    await expect(page.getByText("4 × 6 in photo print")).toBeVisible();
  });
});
