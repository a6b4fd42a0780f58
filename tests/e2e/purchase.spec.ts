import type { Page } from "@playwright/test";
import { eq } from "drizzle-orm";
import { unzipSync } from "fflate";
import { resultVersions } from "@/db/schema";
import { damagedPhoto, difference, mediumPhoto, sizeOf, smallPhoto } from "../harness/photos";
import {
  button,
  checkAtBothWidths,
  checkScreen,
  choosePhotos,
  download,
  expect,
  heading,
  holdRequest,
  link,
  registerInBrowser,
  test,
} from "./fixtures";
import { openVersions, openWorkDone } from "./result-steps";

test("one photo goes from registration to the downloaded file @phone", async ({ page }) => {
  const photo = await mediumPhoto();
  await page.goto("/");
  await expect(page).toHaveURL("/login");
  await checkScreen(page, "login");
  await registerInBrowser(page);

  await expect(button(page, "Continue")).toBeDisabled();
  await choosePhotos(page, { "Mémé 1952.JPG": photo });
  await expect(page.getByText("Mémé 1952.JPG")).toBeVisible();
  await checkScreen(page, "upload");
  await button(page, "Continue").click();
  await expect(page.getByText("1 photo × $19.99")).toBeVisible();
  await checkScreen(page, "mode");
  await button(page, "Start Restoration").click();

  await expect(heading(page, "All Photos Restored!")).toBeVisible();
  await expect(heading(page, "Restoration Complete!")).toBeVisible();
  await expect(page.getByText("PREVIEW", { exact: true })).toBeVisible();
  await openWorkDone(page);
  await openVersions(page);
  await expect(page.getByText(/We repaired \d+ marks/)).toBeVisible();
  await checkScreen(page, "preview");

  const enhanced = page.getByRole("listitem", { name: "Enhanced" });
  await button(enhanced, "Download").click();
  await expect(heading(page, "Test Checkout")).toBeVisible();
  await checkScreen(page, "payment");
  await button(page, "Pay $19.99 (Test)").click();

  await expect(page.getByText("Payment successful.")).toBeVisible();
  await expect(link(page, "Save Photo")).toBeVisible();
  await expect(page.getByText("PREVIEW", { exact: true })).toBeHidden();
  await expect(button(page, "Cart, 0 items")).toBeVisible();
  await checkScreen(page, "paid");

  await openVersions(page);
  const result = await download(page, link(enhanced, "Download"));
  expect(result.name).toBe("Mémé 1952_enhanced.jpg");
  expect(await sizeOf(result.bytes)).toEqual({ width: 1600, height: 1600, format: "jpeg" });
  expect(await difference(result.bytes, photo)).toBeGreaterThan(2);
  const original = await download(
    page,
    link(page.getByRole("region", { name: "Original" }), "Download"),
  );
  expect(original.bytes.equals(photo)).toBe(true);
});

test("a batch survives bad files and a reload, and is bought at its discount", async ({ page }) => {
  const photo = await smallPhoto();
  await page.goto("/");
  await registerInBrowser(page);

  const cutShort = (await damagedPhoto(600, 600)).subarray(0, 9000);
  await choosePhotos(page, {
    "a.jpg": photo,
    "notes.jpg": Buffer.from("Dear Ann"),
    "b.jpg": photo,
    "extra.jpg": photo,
  });
  await expect(
    page.getByText('"notes.jpg": This is not a kind of photo we can open.'),
  ).toBeVisible();
  await choosePhotos(page, { "cut.jpg": cutShort, "c.jpg": photo });
  await button(page, "Remove extra.jpg").click();
  await expect(page.getByRole("dialog", { name: "Remove File" })).toContainText(
    'Are you sure you want to remove "extra.jpg" from your upload?',
  );
  await button(page, "Remove").click();

  await button(page, "Continue").click();
  await button(page, "Start Restoration").click();
  await expect(page.getByText('"cut.jpg": This file is damaged or incomplete')).toBeVisible();
  await expect(button(page, "Continue with 3 photos")).toBeVisible();
  await expect(page.getByRole("status").filter({ hasText: "3 of 4 sent." })).toBeVisible();
  await expect(page.getByText("$50.97")).toBeVisible();
  await checkAtBothWidths(page, "transfers");
  await button(page, "Continue with 3 photos").click();
  await expect(page).toHaveURL(/restorationId=/);
  await page.reload();

  await expect(heading(page, "Photos Restored!")).toBeVisible();
  await button(page, "Next").click();
  await expect(page).toHaveURL(/photo=/);
  await page.reload();
  await expect(page.getByText("2 of 3")).toBeVisible();
  await openVersions(page);
  await expect(heading(page, "Original")).toBeVisible();
  await button(page, "Restored Only").click();
  await expect(heading(page, "Original")).toBeHidden();
  await button(page, "Add to Cart ($19.99)").click();
  await expect(button(page, "Already in Cart")).toBeDisabled();
  await expect(button(page, "Continue to Payment ($19.99)")).toBeVisible();
  for (const name of ["a.jpg", "c.jpg"]) await page.getByLabel(`Buy ${name}`).check();
  await page.reload();
  await expect(button(page, "Continue to Payment ($50.97)")).toBeVisible();
  await checkAtBothWidths(page, "batch");
  await button(page, "Continue to Payment ($50.97)").click();
  await button(page, "Back to Preview").click();
  await button(page, "Cart, 3 items").click();
  await expect(page.getByText("Restored Photo 3")).toBeVisible();
  await checkAtBothWidths(page, "cart");
  await link(page, "Proceed to Checkout").click();
  await button(page, "Change").click();
  await button(page, "Back to Payment").click();
  await button(page, "Pay $50.97 (Test)").click();

  await expect(heading(page, "Payment Successful!")).toBeVisible();
  await expect(link(page, "Save Photo")).toHaveCount(3);
  await checkAtBothWidths(page, "success");
  const cardOfA = page.getByRole("listitem").filter({ hasText: "a.jpg" });
  expect((await download(page, link(cardOfA, "Save Photo"))).name).toBe("a_enhanced.jpg");
  for (const more of await page.getByText("Prints and other versions").all()) await more.click();
  await expect(button(page, "Print")).toHaveCount(3);
  const chosen = page.waitForResponse("**/choice");
  await button(page, "Enhanced").last().click();
  await chosen;
  const files = unzipSync((await download(page, link(page, "Download All (ZIP)"))).bytes);
  expect(Object.keys(files)).toEqual(["a_restored.jpg", "b_restored.jpg", "c_enhanced.jpg"]);
  expect(await sizeOf(files["c_enhanced.jpg"])).toEqual({
    width: 640,
    height: 480,
    format: "jpeg",
  });

  await link(page, "View History").click();
  await expect(page.getByText("Paid", { exact: true })).toHaveCount(3);
  await checkAtBothWidths(page, "history");
  await button(page.getByRole("listitem", { name: "b.jpg" }), "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(link(page, "View")).toHaveCount(2);
});

/** Stands in for a phone's share sheet, which gives `answers` in turn: null, or an error's name. */
async function fakeShareSheet(page: Page, answers: (string | null)[]) {
  const offered: { name: string; type: string; size: number }[] = [];
  await page.exposeFunction("offerFile", (file: (typeof offered)[number]) => {
    offered.push(file);
    return answers.shift();
  });
  await page.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type, size }] }) => {
      const error = await offerFile({ name, type, size });
      if (error) throw new DOMException("", error);
    };
  `);
  return offered;
}

test("she pays for the picture that she chose, and saves it through the share sheet @phone-only", async ({
  page,
  customer,
}) => {
  const id = await customer.restore({ name: "IMG_0042.jpg" });
  await customer.data("PATCH", `/captions/${id}`, { title: "Mémé at the farm" });
  await customer.data("POST", "/cart/add", { restorationId: id });
  const offered = await fakeShareSheet(page, [
    "NotAllowedError",
    "AbortError",
    null,
    "NotAllowedError",
  ]);
  await page.goto("/checkout");
  const restored = new RegExp(`/photos/preview/${id}\\?option=option2`);
  const line = page.getByRole("listitem").filter({ hasText: "Mémé at the farm" });
  await expect(line.locator("img")).toHaveAttribute("src", restored);
  await button(page, "Change").click();
  await expect(button(page, "Remove Mémé at the farm")).toBeVisible();
  await expect(page.getByRole("dialog").locator("img")).toHaveAttribute("src", restored);
  await button(page, "Back to Payment").click();

  // The file is slow, so the first tap is too old to open the sheet.
  const { held } = await holdRequest(page, "**/api/photos/preview/*download=true*");
  await button(page, "Pay $19.99 (Test)").click();
  await expect(button(page, "Save Photo")).toBeInViewport();
  await button(page, "Save Photo").click();
  await expect(page.getByText("Getting the full-size photo")).toBeVisible();
  await (await held).continue();

  // She closes the sheet once, which is no error.
  await button(page, "Save Photo Now").click();
  await button(page, "Save Photo").click();
  await expect(page.getByText("Not in your photos?")).toBeVisible();
  await checkScreen(page, "saved");

  // A sheet that refuses even a fresh tap leaves the download.
  const { name, bytes } = await download(page, button(page, "Save Photo"));
  expect(name).toBe("Mémé at the farm_enhanced.jpg");
  expect(await sizeOf(bytes)).toMatchObject({ width: 640 });
  expect(offered).toEqual(Array(4).fill({ name, type: "image/jpeg", size: bytes.length }));
});

test("an unpaid result downloads only with its watermark", async ({ page, customer }) => {
  await page.goto(
    `/results/${await customer.restore({ bytes: await mediumPhoto(), name: "farm.png" })}`,
  );
  await openVersions(page);
  await button(page.getByRole("listitem", { name: "Enhanced" }), "Preview").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await checkScreen(page, "preview-modal");
  const file = await download(page, link(page.getByRole("dialog"), "Download"));
  expect(file.name).toBe("farm_enhanced_watermarked.jpg");
  expect((await sizeOf(file.bytes)).width).toBe(1200);
  await button(page, "Close").click();
  await expect(button(page, "Print")).toHaveCount(0);
});

test("a checkout waits for a renewed preview, and leads to it before she pays @phone-only", async ({
  page,
  customer,
  services,
}) => {
  const id = await customer.restore();
  await customer.data("POST", "/cart/add", { restorationId: id });
  await services.shop.withDb((db) =>
    db.update(resultVersions).set({ models: "older" }).where(eq(resultVersions.restorationId, id)),
  );
  await page.goto("/checkout");
  await expect(heading(page, "A New Preview Is on Its Way")).toBeVisible();
  await button(page, "See the New Preview").click();
  await expect(page).toHaveURL(new RegExp(`/results/${id}`));
  await page.goBack();
  await expect(page.getByRole("region", { name: "Payment" })).toBeVisible();
});

test("an empty checkout and a missing result both lead somewhere", async ({ page, customer }) => {
  await page.goto("/?step=payment");
  await expect(page).toHaveURL("/");
  await button(page, "Cart, 0 items").click();
  await expect(heading(page, "Cart is Empty")).toBeVisible();
  await checkScreen(page, "empty-cart");
  await page.goto("/history");
  await expect(heading(page, "No Restorations Yet")).toBeVisible();

  await page.goto(`/results/${customer.id}`);
  await expect(heading(page, "Error Loading Results")).toBeVisible();
  await expect(page.getByText("Results not found")).toBeVisible();
  await checkScreen(page, "results-error");
  await link(page, "Back to Upload").click();
  await expect(page).toHaveURL("/");
});
