import type { Route } from "@playwright/test";
import sharp from "sharp";
import { boxCorners } from "@/lib/domain/prepare/geometry";
import { damagedPhoto, sizeOf, smallPhoto } from "../harness/photos";
import {
  button,
  checkScreen,
  chooseLargePhoto,
  choosePhotos,
  expect,
  heading,
  link,
  test,
  UPLOAD_TRIES,
} from "./fixtures";
import { openVersions, openWorkDone } from "./result-steps";

test("trying again after a lost answer and a reload does not duplicate the photo", async ({
  page,
  customer,
}) => {
  await page.route(
    "**/api/photos",
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: UPLOAD_TRIES },
  );
  await page.goto("/");
  await choosePhotos(page, { "a.jpg": await smallPhoto(), "b.jpg": await smallPhoto() });
  await button(page, "Continue").click();
  await button(page, "Start Restoration").click();
  await expect(page.getByText("Upload failed. Please try again.")).toBeVisible();
  await expect(
    page.getByText('"a.jpg": Network error - please check your connection'),
  ).toBeVisible();
  await page.reload();
  await expect(page.getByText("1 of 2 sent.")).toBeVisible();
  await button(page, "Try Again").click();

  await expect(heading(page, "Photos Restored!")).toBeVisible();
  expect(await customer.data("GET", "/photos/history")).toHaveLength(2);
  await page.goto("/?step=mode");
  await expect(page.getByText("0 photos chosen")).toBeVisible();
});

test("the event stream carries the result when polling is blocked", async ({
  page,
  customer,
  services,
}) => {
  await page.route("**/api/photos/status/*", (route) => route.abort());
  const id = await customer.upload({ mode: "human" });
  await page.goto(`/processing/${id}`);
  await expect(page.getByText("queued for professional restoration")).toBeVisible();

  const admin = await services.shop.admin();
  await admin.data("POST", `/admin/restorations/${id}/upload-human-result`, {
    uploadId: await admin.sendToStorage(await smallPhoto()),
  });
  await expect(page.getByText("Human Restored.")).toBeVisible();
  await openVersions(page);
  await expect(button(page, "Add to Cart ($34.99)")).toBeVisible();
});

test("an artist's job says that mail will come, and when @phone-only", async ({
  page,
  customer,
  services,
}) => {
  await page.clock.install();
  await page.goto("/");
  await choosePhotos(page, { "wedding.jpg": await smallPhoto() });
  await button(page, "Continue").click();
  await page.goBack();
  await expect(page.getByText("wedding.jpg")).toBeVisible();
  await button(page, "Continue").click();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await page.getByLabel("Special instructions").fill("Keep the <b>veil</b>");
  await button(page, "Back").click();
  await button(page, "Continue").click();
  await expect(page).toHaveURL("/?step=mode");
  await page.reload();
  await expect(page.getByLabel("Special instructions")).toHaveValue("Keep the <b>veil</b>");
  await button(page, "Start Restoration").click();

  await expect(page.getByText(`We will send an email to ${customer.email}`)).toContainText(
    /due by \w+day, /,
  );
  await checkScreen(page, "artist-wait");
  await link(page, "Go to History").click();
  await expect(button(page, "Pending")).toBeDisabled();
  const history = await customer.data("GET", "/photos/history");
  expect(history).toMatchObject([
    { mode: "human", price: 34.99, restorationNote: "Keep the <b>veil</b>" },
  ]);
  await expect(page.getByText("Your note: Keep the <b>veil</b>")).toBeVisible();
  await expect(page.getByText("Proof due by").locator("time")).toHaveAttribute(
    "datetime",
    history[0].dueAt,
  );
  await checkScreen(page, "history-artist");

  const admin = await services.shop.admin();
  await admin.data("POST", `/admin/restorations/${history[0].id}/upload-human-result`, {
    uploadId: await admin.sendToStorage(await smallPhoto()),
  });
  await page.clock.fastForward("00:20");
  await expect(link(page, "View")).toBeVisible();
});

test("an upload goes on behind other pages, and its photos are sent once", async ({
  page,
  customer,
}) => {
  const held: Route[] = [];
  await page.route("**/api/photos", (route) => void held.push(route));
  async function letOneThrough() {
    await expect.poll(() => held.length).toBe(1);
    await held.pop()!.continue();
  }
  await page.goto("/");
  await choosePhotos(page, { "a.jpg": await smallPhoto(), "b.jpg": await smallPhoto() });
  await button(page, "Continue").click();
  await button(page, "Start Restoration").click();
  await link(page, "History").click();
  await expect(page.getByText("Your photos are still being sent")).toBeVisible();
  await expect(heading(page, "No Restorations Yet")).toBeHidden();
  await letOneThrough();
  await expect(page.getByRole("listitem", { name: "a.jpg" })).toBeVisible();
  await checkScreen(page, "history-sending");

  await link(page, "Upload").click();
  await expect(page.getByText("1 of 2 sent. Please keep this page open.")).toBeVisible();
  await link(page, "History").click();
  await expect(heading(page, "Restoration History")).toBeVisible();
  await letOneThrough();
  await expect(page.getByRole("listitem", { name: "b.jpg" })).toBeVisible();
  await expect(page.getByText("Your photos have been sent.")).toBeVisible();
  await expect(page).toHaveURL("/history");

  await link(page, "Upload").click();
  await expect(page.getByText("0 photos chosen")).toBeVisible();
  expect(await customer.data("GET", "/photos/history")).toHaveLength(2);
});

test("a repeated file and the artists' limit show before anything is sent @phone-only", async ({
  page,
  customer,
}) => {
  const photo = await smallPhoto();
  const cuts = JSON.stringify(Array(8).fill(boxCorners(0, 0, 0.5, 0.5)));
  await customer.upload({ mode: "human", cuts });
  await page.goto("/");
  await choosePhotos(page, { "a.jpg": photo, "copy.jpg": photo });
  await expect(page.getByRole("listitem").filter({ hasText: "Duplicate" })).toContainText(
    "copy.jpg",
  );
  await choosePhotos(page, { "a.jpg": photo });
  await expect(page.getByText('"a.jpg": You have already chosen this photo.')).toBeVisible();
  await expect(page.getByText("2 photos chosen")).toBeVisible();
  await checkScreen(page, "duplicates");
  await button(page, "Add It Again").click();
  await expect(page.getByText("3 photos chosen")).toBeVisible();

  await button(page, "Continue").click();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await expect(page.getByText("leaves room for 2 more photos. Please remove 1")).toBeVisible();
  await expect(button(page, "Start Restoration")).toBeDisabled();
  await checkScreen(page, "artist-limit");
  await page.getByRole("radio", { name: /AI Restoration/ }).check();
  await expect(button(page, "Start Restoration")).toBeEnabled();
});

test("a finished photo opens before its batch ends, and outlives the batch's first photo", async ({
  page,
  customer,
}) => {
  const batchId = crypto.randomUUID();
  const first = await customer.restore({ batchId, name: "first.jpg" });
  await customer.restore({ batchId, name: "second.jpg" });
  // The engine is too quick to be caught at work, so the page is told that the first still waits.
  await page.route("**/api/photos/{events*,status/*}", (route) => route.abort());
  await page.route("**/api/photos/batch/*", async (route) => {
    const json = await (await route.fetch()).json();
    json.data[0].status = "uploaded";
    await route.fulfill({ json });
  });
  await page.goto(`/?restorationId=${first}&step=processing`);
  await expect(page.getByRole("img", { name: "first.jpg" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(1);
  await checkScreen(page, "processing-waiting");
  await page.getByText("See each photo").click();
  await expect(
    page.getByRole("listitem").filter({ hasText: "Waiting for its turn" }),
  ).toContainText("first.jpg");
  await button(page, "See 1 Finished Photo").click();
  await expect(page.getByText("1 photo of this batch is still being restored.")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByText("2 of 2")).toBeVisible();

  await customer.succeed("DELETE", `/photos/restore/${first}`);
  await page.reload();
  await expect(heading(page, "Restoration Complete!")).toBeVisible();
  await openWorkDone(page);
  await expect(page.getByText("second.jpg")).toBeVisible();
});

test("a file over 10 MB can be recompressed, and eleven files outlast a reload", async ({
  page,
  customer,
}) => {
  const heavy = await sharp(await damagedPhoto(2400, 1600))
    .png({ compressionLevel: 0 })
    .toBuffer();
  await page.goto("/");
  await chooseLargePhoto(page, "scan.png", heavy);
  await expect(
    page.getByText(/"scan.png": This file is 11.\d+ MB, over the limit of 10 MB./),
  ).toBeVisible();
  await button(page, "Use a Smaller Copy").click();
  await button(page, "Continue").click();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await button(page, "Start Restoration").click();
  await expect(page).toHaveURL(/restorationId=/);
  const [{ id }] = await customer.data("GET", "/photos/history");
  expect(await sizeOf(await customer.bytes(`/photos/original/${id}?download=true`))).toEqual({
    width: 2400,
    height: 1600,
    format: "jpeg",
  });

  await page.goto("/");
  const photo = await smallPhoto();
  await choosePhotos(
    page,
    Object.fromEntries(Array.from({ length: 11 }, (_, index) => [`${index + 1}.jpg`, photo])),
  );
  const selected = page.getByRole("list", { name: "Selected photos" }).getByRole("listitem");
  await expect(selected).toHaveCount(11);
  await expect(page.getByText(/^Looking at/)).toBeHidden();

  // The editor's code comes only now, and a connection that drops meanwhile loses nothing.
  await page.context().setOffline(true);
  await button(page, "Crop or Split 1.jpg").click();
  await expect(page.getByText("Network error - please check your connection")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.context().setOffline(false);
  await button(page, "Crop or Split 1.jpg").click();
  await button(page, "Use Original").click();
  await expect(selected).toHaveCount(11);

  await button(page, "Continue").press("Enter");
  await expect(page).toHaveURL("/?step=mode");
  await page.reload();
  await expect(page.getByText("11 photos × $19.99")).toBeVisible();
  await button(page, "Back").click();
  await expect(selected).toHaveCount(11);

  // A browser that is short of space may throw the files away.
  await button(page, "Continue").click();
  await expect(page).toHaveURL("/?step=mode");
  await page.evaluate(() => void indexedDB.deleteDatabase("keyval-store"));
  await page.reload();
  await expect(page.getByText("please choose the missing ones again")).toBeVisible();
  await expect(page).toHaveURL("/");
  await choosePhotos(page, { "1.jpg": photo });
  await expect(selected).toHaveCount(1);
});

test("a failed photo says why, leaves the others usable and can be restarted", async ({
  page,
  customer,
  services,
}) => {
  const batchId = crypto.randomUUID();
  const [good, bad] = [await customer.restore({ batchId }), await customer.restore({ batchId })];
  const admin = await services.shop.admin();
  await admin.data("PATCH", `/admin/restorations/${bad}/status`, {
    status: "error",
    error: "The engine ran out of memory",
  });

  await page.goto(`/processing/${good}`);
  await expect(heading(page, "Processing Failed")).toBeVisible();
  await expect(page.getByText("The engine ran out of memory")).toBeVisible();
  await checkScreen(page, "processing-failed");
  await button(page, "See 1 Finished Photo").click();
  await expect(heading(page, "Restoration Complete!")).toBeVisible();
  await link(page, "See why").click();
  await button(page, "Try Again").click();
  await expect(heading(page, "Photos Restored!")).toBeVisible();
});
