import type { Page, Route } from "@playwright/test";
import { eq } from "drizzle-orm";
import { logins } from "@/db/schema";
import { writePdf } from "@/tests/fixtures/writers/pdf";
import { damagedPhoto, smallPhoto } from "../harness/photos";
import { albumPage } from "../harness/scenes";
import {
  button,
  checkScreen,
  choosePhotos,
  expect,
  heading,
  link,
  signInWithForm,
  test,
  UPLOAD_TRIES,
} from "./fixtures";

const INSPECT = "**/api/uploads/inspect";

async function twoPages() {
  const page = { jpeg: await damagedPhoto(120, 90), width: 120, height: 90 };
  return writePdf([page, page], 150);
}

async function namesInHistory(page: Page): Promise<string[]> {
  const { data } = await (await page.request.get("/api/photos/history")).json();
  return data.map((photo: { originalFileName: string }) => photo.originalFileName).sort();
}

test("going on while files are looked at, or after a look has failed, drops no split and no page @phone-only", async ({
  page,
  customer,
}) => {
  const held: Route[] = [];
  await page.route(INSPECT, (route) => void held.push(route), { times: 1 });
  await page.route(INSPECT, (route) => route.abort(), { times: UPLOAD_TRIES });
  await page.goto("/");
  await choosePhotos(page, { "album.jpg": (await albumPage(1)).jpeg, "box.pdf": await twoPages() });
  await expect(page.getByRole("alert").filter({ hasText: '"album.jpg": Network' })).toBeVisible();
  await checkScreen(page, "look-failed");

  await button(page, "Continue").click();
  await expect(page.getByText("Looking at 1 file...")).toBeVisible();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await button(page, "Start Restoration").click();
  await expect(page.getByText("1 of 2 sent.")).toBeVisible();
  await held[0].continue();

  await expect(page).toHaveURL(/restorationId=/);
  const photos: { originalFileName: string }[] = await customer.data("GET", "/photos/history");
  expect(photos.map((photo) => photo.originalFileName).sort()).toEqual([
    ...["album-1.jpg", "album-2.jpg", "album-3.jpg"],
    ...["box-page-1.png", "box-page-2.png"],
  ]);
});

test("a file that cannot be looked at goes whole only if she says so, and an ended login returns her to it", async ({
  page,
  customer,
  services: { shop },
}) => {
  await page.route(INSPECT, (route) => route.fulfill({ status: 500 }));
  await page.goto("/");
  await choosePhotos(page, { "box.pdf": await twoPages() });
  await button(page, "Continue").click();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await button(page, "Start Restoration").click();
  await expect(page.getByText("Upload failed. Please try again.")).toBeVisible();
  expect(await namesInHistory(page)).toEqual([]);
  await button(page, "Use It as It Is").click();
  await page.unroute(INSPECT);

  const endLogins = () =>
    shop.withDb((db) => db.delete(logins).where(eq(logins.userId, customer.id)));
  await endLogins();
  await button(page, "Try Again").click();
  await expect(page.getByText("You were signed out")).toBeVisible();
  await expect(button(page, "Choose a Photo")).toBeHidden();
  await checkScreen(page, "login-ended");
  await signInWithForm(page, customer.email);
  await expect(page.getByText("Interrupted", { exact: true })).toBeVisible();
  await expect(page.getByText(/Upload failed|Please sign in/)).toBeHidden();
  await button(page, "Start Restoration").click();
  await expect(page).toHaveURL(/restorationId=/);
  expect(await namesInHistory(page)).toEqual(["box-page-2.png", "box.pdf"]);

  // Away from a page that would notice by itself.
  await page.goto("about:blank");
  await endLogins();
  await page.goto("/");
  await expect(page.getByText("You were signed out")).toBeVisible();
});

test("a guest picks which photos of her pages to try, and the rest follow her into her account @phone-only", async ({
  page,
  services: { shop },
}) => {
  await page.goto("/");
  await expect(button(page, "Choose a Photo")).toBeEnabled();
  await choosePhotos(page, { "album.jpg": (await albumPage(1)).jpeg, "box.pdf": await twoPages() });
  await page.getByLabel("box.pdf, page 2").check();
  await expect(heading(page, "You chose 5 photos. Which 3 shall we try?")).toBeVisible();
  await expect(button(page, "Restore 4 Photos")).toBeDisabled();
  await page.getByLabel("album.jpg, photo 2").uncheck();
  await checkScreen(page, "guest-picks");
  await button(page, "Restore 3 Photos").click();
  await page.waitForURL(/\/(processing|results)\//);
  expect(await namesInHistory(page)).toEqual(["album-1.jpg", "album-2.jpg", "box-page-2.png"]);

  await page.goto("/");
  await expect(page.getByText("2 more photos that you chose are waiting")).toBeVisible();
  await page.goto("/history");
  await link(page, "Sign In").click();
  await signInWithForm(page, (await shop.register()).email);
  await expect(page).toHaveURL("/history");

  await page.goto("/");
  await expect(page.getByText("2 photos chosen")).toBeVisible();
  await button(page, "Continue").click();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await button(page, "Start Restoration").click();
  await expect(page).toHaveURL(/restorationId=/);
  expect(await namesInHistory(page)).toEqual([
    ...["album-1.jpg", "album-2.jpg", "album.jpg"],
    ...["box-page-1.png", "box-page-2.png"],
  ]);
});

test("a guest's refused files and failed transfers cost her no try", async ({ page, services }) => {
  let [addresses, transfers] = [0, 0];
  await page.route(
    ({ pathname, searchParams }) =>
      pathname.startsWith("/api/uploads") || searchParams.has("vercel-blob-signature"),
    (route) => {
      if (route.request().url().endsWith("/api/uploads")) addresses++;
      const fails = route.request().method() === "PUT" && ++transfers <= 4 * UPLOAD_TRIES;
      return fails ? route.abort() : route.continue();
    },
  );
  const choice = { "father.jpg": await smallPhoto(), "notes.txt": Buffer.from("Not a photo") };
  await page.goto("/login");
  await expect(button(page, "Choose a Photo")).toBeEnabled();
  await choosePhotos(page, choice);
  for (let failed = 1; failed < 4; failed++) {
    await expect.poll(() => transfers).toBe(failed * UPLOAD_TRIES);
    await button(page, "Look Again").click();
  }
  await expect.poll(() => transfers).toBe(4 * UPLOAD_TRIES);
  await page.reload();
  await expect(page.getByText(/to print well|Prints well/)).toBeVisible();
  expect(addresses).toBe(1);

  const cutShort = (await damagedPhoto(600, 600)).subarray(0, 9000);
  await choosePhotos(page, { ...choice, "cut.jpg": cutShort });
  await expect(page.getByText('"father.jpg": You have already chosen this photo.')).toBeVisible();
  await expect(page.getByText('"cut.jpg": This file is damaged or incomplete')).toBeVisible();
  await checkScreen(page, "guest-refusals");
  await button(page, "Go On with 1 Photo").click();
  await page.waitForURL(/\/(processing|results)\//);
  expect(await namesInHistory(page)).toEqual(["father.jpg"]);

  const anothers = await (await services.shop.register()).upload({ mode: "human" });
  await page.goto(`/processing/${anothers}`);
  await expect(heading(page, "Photo Not Found")).toBeVisible();
});
