import type { Locator, Page } from "@playwright/test";
import sharp from "sharp";
import { writePdf } from "@/tests/fixtures/writers/pdf";
import { damagedPhoto } from "@/tests/harness/photos";
import { makeScene } from "../fixtures/photos";
import { tornPrint } from "../fixtures/shoebox";
import type { Client } from "../harness/client";
import { difference, sizeOf } from "../harness/photos";
import { albumPage, flatPrint, openPixels, phoneShot } from "../harness/scenes";
import {
  button,
  checkAtBothWidths,
  checkScreen,
  choosePhotos,
  download,
  expect,
  heading,
  test,
} from "./fixtures";
import { openVersions } from "./result-steps";
import { swipe } from "./touch";

async function openTools(page: Page, name: string, bytes: Uint8Array) {
  await page.goto("/");
  await choosePhotos(page, { [name]: bytes });
  await button(page, `Crop or Split ${name}`).click();
  await expect(button(page, "Use Original")).toBeVisible();
}

/** With a real finger on a phone, and with the mouse elsewhere. */
async function drag(page: Page, handle: Locator, right: number, down: number) {
  if (test.info().project.use.hasTouch) return swipe(handle, right, down);
  await handle.scrollIntoViewIfNeeded();
  const box = (await handle.boundingBox())!;
  const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + right, from.y + down, { steps: 4 });
  await page.mouse.up();
}

async function startRestoring(page: Page) {
  await button(page, "Continue").click();
  await button(page, "Start Restoration").click();
}

/** Buys the batch on screen, and downloads each photo's option1 as a PNG. */
async function downloadRepaired(page: Page, customer: Client) {
  await expect(heading(page, /Restoration Complete!|Photos Restored!/)).toBeVisible();
  const firstId = new URL(page.url()).searchParams.get("restorationId");
  const batch: { id: string }[] = await customer.data("GET", `/photos/batch/${firstId}`);
  await customer.buy(...batch.map(({ id }) => id));
  return Promise.all(
    batch.map(({ id }) => customer.bytes(`/photos/preview/${id}?option=option1&format=png`)),
  );
}

test("a TIFF is turned and cropped by keyboard, and travels once", async ({ page, customer }) => {
  const scene = makeScene({ width: 300, height: 200, seed: 3 });
  const tiff = await openPixels(scene).tiff({ compression: "lzw" }).toBuffer();
  let transfers = 0;
  page.on("request", (request) => request.method() === "PUT" && transfers++);
  await openTools(page, "scan.tif", tiff);

  await button(page, "Rotate Right").press("Enter");
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown"])
    await button(page, "Top left corner").press(key);
  await button(page, "Bottom edge").press("Shift+ArrowUp");
  await button(page, "Move the frame").press("Shift+ArrowLeft");
  await expect(page.getByText("180 × 270 pixels")).toBeVisible();
  await button(page, "Use This Photo").press("Enter");
  await expect(button(page, "Crop or Split scan.tif")).toBeFocused();
  await startRestoring(page);

  const [png] = await downloadRepaired(page, customer);
  const turned = await openPixels(scene).rotate(90).png().toBuffer();
  const expected = await sharp(turned)
    .extract({ left: 10, top: 15, width: 180, height: 270 })
    .toBuffer();
  expect(await sizeOf(png)).toEqual({ width: 180, height: 270, format: "png" });
  expect(await difference(png, expected)).toBeLessThan(0.05);
  expect(transfers).toBe(1);
  await openVersions(page);
  const upload = await download(page, page.locator('a[href*="/photos/original/"]'));
  expect(upload).toEqual({ name: "scan.tif", bytes: tiff });
});

test("a torn print is joined, unless she would rather not", async ({ page, customer }) => {
  const { scan, whole } = await tornPrint();
  await openTools(page, "torn.png", await openPixels(scan).png().toBuffer());
  await page.getByLabel("Join the torn pieces").uncheck();
  await button(page, "Use This Photo").click();
  await expect(page.getByText("Edited")).toBeVisible();

  await button(page, "Crop or Split torn.png").click();
  await page.getByLabel("Join the torn pieces").check();
  await checkScreen(page, "prepare-torn");
  await button(page, "Use This Photo").click();
  await expect(page.getByText("Pieces joined")).toBeVisible();
  await startRestoring(page);

  const [png] = await downloadRepaired(page, customer);
  expect(await difference(png, await openPixels(whole).png().toBuffer())).toBeLessThan(8);
});

test("straightening levels a horizon and leaves no empty corner @phone-only", async ({
  page,
  customer,
}) => {
  const slanted = `<svg width="400" height="300"><rect width="400" height="300" fill="#a0b4c8"/>
    <rect x="-200" y="150" width="800" height="400" fill="#3c5032" transform="rotate(7 200 150)"/></svg>`;
  await openTools(page, "field.png", await sharp(Buffer.from(slanted)).png().toBuffer());
  await page.getByLabel("Straighten").fill("-7");
  await drag(page, button(page, "Right edge"), -50, 0);
  await checkScreen(page, "prepare-crop");
  await button(page, "Use This Photo").click();
  await startRestoring(page);

  const [png] = await downloadRepaired(page, customer);
  const { data, info } = await sharp(png)
    .extractChannel("red")
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(info.width / info.height).toBeLessThan(1.25);
  const half = Math.floor(info.height / 2 - 2) * info.width;
  const offBy = (pixels: Buffer, level: number) =>
    pixels.filter((red) => Math.abs(red - level) > 4).length;
  expect([offBy(data.subarray(0, half), 0xa0), offBy(data.subarray(-half), 0x3c)]).toEqual([0, 0]);
});

test("a phone shot is flattened, with a corner moved and put back @phone", async ({
  page,
  customer,
}) => {
  const shot = await phoneShot(2);
  await openTools(page, "table.jpg", await sharp(shot.jpeg).resize(640).toBuffer());
  await expect(page.getByText("We found your print.")).toBeVisible();

  const preview = page.getByAltText("The print, flattened");
  const suggested = (await preview.getAttribute("src"))!;
  await drag(page, button(page, "Top left corner"), 40, 30);
  await expect(preview).not.toHaveAttribute("src", suggested);
  await checkScreen(page, "prepare-print");
  await drag(page, button(page, "Top left corner"), -40, -30);
  await button(page, "Use This Photo").click();
  await startRestoring(page);

  const [png] = await downloadRepaired(page, customer);
  const { width, height } = await sizeOf(png);
  expect(Math.abs(width / height / shot.prints[0].aspect - 1)).toBeLessThan(0.03);
  // The shot's uneven light is still in the picture, and accounts for most of this.
  expect(await difference(png, await flatPrint(shot.prints[0]))).toBeLessThan(14);
});

test("an album page is proposed as a batch, which can be undone or changed, and a lost answer adds none @phone-only", async ({
  page,
  customer,
}) => {
  const album = await albumPage(1);
  await openTools(page, "album.jpg", album.jpeg);
  await expect(page.getByText("We found 3 photos.")).toBeVisible();
  await checkAtBothWidths(page, "prepare-page");
  await page.keyboard.press("Escape");
  await checkAtBothWidths(page, "proposal");
  await button(page, /^Undo/).click();
  await button(page, "Continue").click();
  await expect(page.getByText("1 photo × $19.99")).toBeVisible();
  await button(page, "Back").click();

  await button(page, "Crop or Split album.jpg").click();
  const listed = page.getByRole("button", { name: /^Photo \d$/ });
  await button(page, "Leave out photo 1").dblclick();
  await expect(listed).toHaveCount(2);
  await button(page, "Leave out photo 1").click();
  await checkAtBothWidths(page, "prepare-left-out");
  await button(page, "Undo").first().click();

  await page.mouse.click(2, 2);
  await page.keyboard.press("Escape");
  await expect(heading(page, "Discard Your Changes?")).toBeVisible();
  await checkAtBothWidths(page, "prepare-discard");
  await button(page, "Keep Working").click();
  await expect(listed).toHaveCount(2);
  await button(page, "Rotate photo 2").click();
  await button(page, "Use 2 Photos").click();
  await checkAtBothWidths(page, "prepare-chosen");
  await page.route("**/api/photos", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await startRestoring(page);

  await expect(heading(page, "Photos Restored!")).toBeVisible();
  expect(await customer.data("GET", "/photos/history")).toHaveLength(2);
  const firstId = new URL(page.url()).searchParams.get("restorationId");
  const batch: { id: string }[] = await customer.data("GET", `/photos/batch/${firstId}`);
  const cuts = await Promise.all(batch.map(({ id }) => customer.bytes(`/photos/original/${id}`)));
  const turnedThird = await sharp(await flatPrint(album.prints[2]))
    .rotate(90)
    .toBuffer();
  expect(await difference(cuts[0], await flatPrint(album.prints[0]))).toBeLessThan(10);
  expect(await difference(cuts[1], turnedThird)).toBeLessThan(10);
});

test("a photo that was not found is outlined, and its lapsed upload is sent again", async ({
  page,
  customer,
}) => {
  const scene = makeScene({ width: 400, height: 300, seed: 5 });
  await openTools(page, "loose.png", await openPixels(scene).png().toBuffer());
  await button(page, "Album Page").click();
  await expect(button(page, "Use This Photo")).toBeDisabled();
  await button(page, "Add a Photo").click();
  for (const corner of ["Top right corner", "Bottom right corner"])
    await button(page, corner).press("Shift+ArrowRight");
  await button(page, "Use This Photo").click();

  const lapsed = { uploadId: crypto.randomUUID() };
  await page.route("**/api/photos", (route) => route.continue({ postData: lapsed }), { times: 1 });
  await startRestoring(page);
  const [png] = await downloadRepaired(page, customer);
  const expected = await openPixels(scene)
    .extract({ left: 120, top: 90, width: 180, height: 120 })
    .png()
    .toBuffer();
  expect(await sizeOf(png)).toMatchObject({ width: 180, height: 120 });
  expect(await difference(png, expected)).toBeLessThan(0.05);
});

test("the pages of a PDF are offered as a batch, with their print size", async ({
  page,
  customer,
}) => {
  const size = { width: 320, height: 240 };
  const jpeg = await damagedPhoto(size.width, size.height);
  await page.goto("/");
  await choosePhotos(page, {
    "box.pdf": writePdf(
      [
        { jpeg, ...size },
        { jpeg: await sharp(jpeg).flop().toBuffer(), ...size },
      ],
      150,
    ),
  });
  await expect(page.getByText(/Too small to print well/)).toHaveCount(2);
  await checkScreen(page, "pdf");
  await startRestoring(page);
  const [first, second] = await downloadRepaired(page, customer);
  expect(await sizeOf(second)).toMatchObject(size);
  expect(await difference(first, second)).toBeGreaterThan(10);
});
