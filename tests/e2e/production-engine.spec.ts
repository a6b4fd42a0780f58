import sharp from "sharp";
import { photos } from "@/db/schema";
import { fetchPretrained } from "@/scripts/restore/fetch-pretrained";
import { damagedPhoto, difference, sizeOf } from "../harness/photos";
import { AS_IN_PRODUCTION, Shop } from "../harness/shop";
import { PHONE } from "./check-screen";
import {
  button,
  checkAtBothWidths,
  checkLayout,
  checkScreen,
  choosePhotos,
  download,
  expect,
  goToAfterDialog,
  heading,
  link,
  signIn,
  test as base,
} from "./fixtures";
import { openFaces, openHelp, openVersions } from "./result-steps";
import { pinch } from "./touch";

/** Longer than a preview, so that its full size is rendered apart. */
const SIZE = { width: 1500, height: 500 };

const test = base.extend<{ hasDinov2: boolean; shop: Shop }>({
  /** Without it the journey fails in CI, and elsewhere skips the steps that need it. */
  hasDinov2: async ({}, provide) => {
    process.env.PRETRAINED_MODELS = "true";
    await fetchPretrained();
    const hasDinov2 = process.env.PRETRAINED_MODELS === "true";
    process.env.PRETRAINED_MODELS = "false";
    if (!hasDinov2 && process.env.CI)
      throw new Error("DINOv2 cannot be downloaded, and CI must test with it");
    await provide(hasDinov2);
  },
  shop: async ({ hasDinov2 }, provide) => {
    const shop = await Shop.start({ PRETRAINED_MODELS: String(hasDinov2) }, AS_IN_PRODUCTION);
    await provide(shop);
    await shop.stop();
  },
  baseURL: ({ shop }, provide) => provide(shop.url),
});

test.use({ viewport: PHONE, isMobile: true, hasTouch: true });

async function fadedMonochrome() {
  const photo = await damagedPhoto(SIZE.width, SIZE.height);
  return sharp(photo).greyscale().linear(0.6, 70).jpeg({ quality: 92 }).toBuffer();
}

/** The median difference in levels of 255, which a watermark over part of a picture does not move. */
async function typicalDifference(...pictures: [Uint8Array, Uint8Array]) {
  const [first, second] = await Promise.all(
    pictures.map((bytes) => sharp(bytes).resize(600).greyscale().raw().toBuffer()),
  );
  return first.map((level, at) => Math.abs(level - second[at])).sort()[first.length >> 1];
}

test("the production engine restores a photo, which is looked at, bought as previewed, shared and handed on", async ({
  page,
  browser,
  shop,
  hasDinov2,
}) => {
  const customer = await shop.register();
  await signIn(page, customer.email);
  const upload = await fadedMonochrome();

  const id =
    await test.step("polling carries the progress when the event stream is blocked", async () => {
      await page.route("**/api/photos/events*", (route) => route.abort());
      await page.goto("/");
      await choosePhotos(page, { "street.jpg": upload });
      await button(page, "Continue").click();
      await button(page, "Start Restoration").click();
      await expect(page).toHaveURL(/restorationId=/);
      const id = new URL(page.url()).searchParams.get("restorationId")!;
      await page.goto(`/results/${id}`);
      await expect(page).toHaveURL(`/processing/${id}`);
      await expect(heading(page, "Restoration Complete!")).toBeVisible({
        timeout: 150_000,
      });
      await page.unrouteAll();
      return id;
    });
  const { report } = await customer.data("GET", `/photos/restoration/${id}`);
  expect(report.usedDinov2).toBe(hasDinov2);

  await test.step("she looks closely", async () => {
    const handle = page.getByRole("slider");
    const frame = page.getByRole("application", { name: "Before and after" });
    const { width, height } = (await frame.boundingBox())!;
    await handle.dragTo(frame, { targetPosition: { x: width / 4, y: height / 2 } });
    await handle.press("ArrowRight");
    await expect(handle).toHaveAttribute("aria-valuenow", "30");
    const picture = async () => (await page.getByAltText("After restoring").boundingBox())!;
    await button(page, "Zoom in").click();
    const zoomed = await picture();
    expect(zoomed.width).toBeCloseTo(1.5 * width, 0);
    await frame.press("ArrowRight");
    expect((await picture()).x).toBeLessThan(zoomed.x);
    await frame.hover();
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await expect.poll(async () => (await picture()).width).toBeGreaterThan(1.9 * width);
    const beforePinch = await picture();
    await pinch(frame, 2);
    await expect.poll(async () => (await picture()).width / beforePinch.width).toBeCloseTo(2, 1);
    await checkScreen(page, "slider");

    await openVersions(page);
    await button(page, "Show Repairs").click();
    await expect(page.getByText(/We left [\d.]+% of your photo untouched/)).toBeVisible();
    await expect(page.getByAltText("The repaired places, in pink")).toHaveJSProperty(
      "naturalWidth",
      1500,
    );
    await checkScreen(page, "repairs");

    await openFaces(page);
    await button(page, "Close-ups").click();
    await expect(button(page, "Show This Close-up")).toBeVisible();
    await checkScreen(page, "close-up-place");
    await button(page, "Show This Close-up").click();
    await expect(page.getByText("you have 2 left")).toBeVisible();
    await expect(page.getByRole("dialog").getByAltText("After restoring")).toHaveJSProperty(
      "naturalWidth",
      173,
    );
    await checkScreen(page, "close-up");
    await button(page, "Close").click();
  });

  await test.step("an In Color that is nearly grey leads to the hints", async (step) => {
    step.skip(!hasDinov2, "DINOv2 cannot be downloaded");
    await shop.restart((db) =>
      db.update(photos).set({ report: { ...report, isNearlyGrey: true } }),
    );
    await goToAfterDialog(page, `/results/${id}`);
    const version = page.getByRole("group", { name: "Version" });
    await expect(page.getByText("still nearly gray")).toBeHidden();
    await version.getByRole("button", { name: "In Color" }).click();
    await expect(page.getByText("still nearly gray")).toBeVisible();
    await checkAtBothWidths(page, "nearly-grey");
    await button(page, "Choose the Colors").click();
    await expect(page.getByRole("group", { name: "Color to add" })).toBeVisible();
    await page.keyboard.press("Escape");
    await version.getByRole("button", { name: "In Color" }).click();
  });

  await test.step("the download is what the preview showed", async () => {
    async function shownPicture() {
      const address = await page.getByAltText("After restoring").getAttribute("src");
      return (await page.request.get(address!)).body();
    }
    const preview = await shownPicture();
    expect((await sizeOf(preview)).width).toBeLessThan(SIZE.width);
    await button(page, /^Continue to Payment/).click();
    await button(page, "Pay $19.99 (Test)").click();
    await link(page, "street.jpg").click();

    await openVersions(page);
    const restored = page.getByRole("listitem", { name: "Restored", exact: true });
    const { bytes } = await download(page, link(restored, "Download"));
    expect(await sizeOf(bytes)).toEqual({ ...SIZE, format: "jpeg" });
    expect(await typicalDifference(upload, preview)).toBeGreaterThan(8);
    expect(await typicalDifference(bytes, preview)).toBeLessThanOrEqual(2);
    expect(await difference(bytes, await shownPicture())).toBeLessThan(1);
  });

  await test.step("she shares it", async () => {
    await button(page, "Share").click();
    await button(page, "Create Link").click();
    const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await checkScreen(page, "share");
    const family = await browser.newContext({ viewport: page.viewportSize() });
    const visitor = await family.newPage();
    await visitor.goto(url);
    await expect(visitor.getByAltText("Before restoring")).toHaveJSProperty("naturalWidth", 1500);
    await checkScreen(visitor, "shared-photo");
    await test.step("in the colours that the engine added", async (step) => {
      step.skip(!hasDinov2, "DINOv2 cannot be downloaded");
      await page.getByLabel("Version to show").selectOption({ label: "In Color" });
      await expect
        .poll(async () => (await customer.data("GET", `/studio/${id}`)).share.option)
        .toBe("colour");
      await expect(page.getByLabel("Version to show")).toHaveValue("colour");
    });
    await button(page, "Turn Off Link").click();
    await expect(button(page, "Create Link")).toBeVisible();
    await visitor.reload();
    await expect(heading(visitor, "This Link Is Off")).toBeVisible();
    await family.close();
    await button(page, "Close").click();
  });

  await test.step("and hands it to an artist", async () => {
    await openHelp(page);
    await button(page, "Hand to an Artist").click();
    await expect(page.getByRole("dialog")).toContainText("$15.00");
    await page.getByLabel("What should the artist look at?").fill("The crease by the door");
    await checkLayout(page, "hand-to-artist");
    await button(page, "Send to an Artist").click();
    await page.waitForURL(/\/processing\//);
    const [job] = await customer.data("GET", "/photos/history");
    expect(job).toMatchObject({ mode: "human", restorationNote: "The crease by the door" });
    expect(page.url()).toContain(job.id);
  });
});
