import sharp from "sharp";
import { Client } from "../harness/client";
import { damagedPhoto } from "../harness/photos";
import {
  button,
  chooseLargePhoto,
  download,
  expect,
  heading,
  link,
  registerInBrowser,
  test,
} from "./fixtures";
import { openVersions } from "./result-steps";

const MEGABYTE = 1024 * 1024;

/** A small picture in a heavy file, since only the weight matters here. */
async function heavyTiff(megabytes: number) {
  const tiff = await sharp(await damagedPhoto(400, 300))
    .tiff({ compression: "none" })
    .toBuffer();
  return Buffer.concat([tiff], megabytes * MEGABYTE);
}

test("the largest files go through Blob behind a 4.5 MB cap on bodies", async ({
  page,
  services: { shop, url },
}) => {
  const [scan, artistFile] = [await heavyTiff(49), await heavyTiff(50)];
  await page.goto("/");
  await registerInBrowser(page);
  await chooseLargePhoto(page, "scan.tif", scan);
  await button(page, "Continue").click();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await button(page, "Start Restoration").click();
  await expect(page).toHaveURL(/restorationId=/);

  const admin = new Client(url, (await shop.admin()).login);
  const id = new URL(page.url()).searchParams.get("restorationId");
  await admin.data("POST", `/admin/restorations/${id}/upload-human-result`, {
    uploadId: await admin.sendToStorage(artistFile, "mended.tif"),
  });
  await expect(heading(page, "Restoration Complete!")).toBeVisible();
  await button(page, /^Continue to Payment/).click();
  await button(page, "Pay $34.99 (Test)").click();

  await openVersions(page);
  const bought = await download(page, link(page, "The artist's own file"));
  expect(bought.bytes.equals(artistFile)).toBe(true);
  expect(shop.storedFiles()).toEqual([]);
});
