import type { Route } from "@playwright/test";
import sharp from "sharp";
import { difference, sizeOf, smallPhoto } from "../harness/photos";
import {
  button,
  checkScreen,
  choosePhotos,
  download,
  expect,
  heading,
  link,
  signIn,
  test,
} from "./fixtures";
import { openVersions } from "./result-steps";

test("a photo goes to an artist, back for changes, and is bought @phone-only", async ({
  page,
  customer,
  services: { shop, smtp },
}) => {
  const original = await smallPhoto();
  const note = `Keep the <b>veil</b> ${Date.now()}`;
  await page.goto("/");
  await choosePhotos(page, { "wedding.jpg": original });
  await button(page, "Continue").click();
  await page.getByRole("radio", { name: /Human Restoration/ }).check();
  await page.getByLabel("Special instructions").fill(note);
  await button(page, "Start Restoration").click();
  await expect(page.getByText("queued for professional restoration")).toBeVisible();
  const [{ id }] = await customer.data("GET", "/photos/history");

  const artist = await shop.register();
  await (await shop.admin()).data("PATCH", `/admin/users/${artist.id}/role`, { role: "artist" });
  async function visitAs(email: string, path: string) {
    await page.goto("about:blank");
    await signIn(page, email);
    await page.goto(path);
  }
  await visitAs(artist.email, "/admin");
  await expect(heading(page, "Work Queue")).toBeVisible();
  const job = page.getByRole("listitem", { name: /^Job / }).filter({ hasText: note });
  await button(job, "Claim").click();
  expect((await download(page, link(job, "Original"))).bytes).toEqual(original);
  const draft = (await download(page, link(job, "Engine's Repair"))).bytes;
  expect(await sizeOf(draft)).toEqual({ width: 160, height: 120, format: "png" });
  await expect(page.locator("body")).not.toContainText(/wedding|\$/);
  await checkScreen(page, "artist-queue");

  const dialog = page.getByRole("dialog");
  await button(job, "Decline").click();
  await checkScreen(page, "artist-decline");
  await button(dialog, "Cancel").click();

  async function uploadResult(name: string, bytes: Uint8Array) {
    await choosePhotos(page, { [name]: bytes });
    await button(dialog, "Upload Result").click();
  }
  const tiffOf = (brightness: number) =>
    sharp(draft)
      .modulate({ brightness })
      .toColourspace("rgb16")
      .tiff({ compression: "lzw" })
      .toBuffer();
  const [first, second] = [await tiffOf(0.7), await tiffOf(1.2)];
  expect((await sharp(first).metadata()).depth).toBe("ushort");

  await button(job, "Upload Result").click();
  await button(dialog, "Upload Result").click();
  await expect(dialog).toContainText("Please select a file to upload");
  await uploadResult("result.jpg", await sharp(draft).webp().toBuffer());
  await expect(dialog).toContainText("Please select a valid image file (JPEG, PNG, TIFF, or BMP)");
  await checkScreen(page, "artist-upload");

  // The file is held on its way, as on a slow line, until the artist has cancelled.
  const held = new Promise<Route>(
    (resolve) => void page.route("**/api/uploads/*", resolve, { times: 1 }),
  );
  await uploadResult("wrong.png", draft);
  const transfer = await held;
  await expect(dialog.getByAltText("The customer's photo")).toHaveJSProperty("naturalWidth", 160);
  await expect(dialog.getByAltText("Your file")).toHaveJSProperty("naturalWidth", 160);
  await checkScreen(page, "artist-sending");
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => request === transfer.request()),
    button(dialog, "Cancel").click(),
  ]);
  expect(await customer.data("GET", `/photos/proofs/${id}`)).toMatchObject({ proofs: [] });

  await button(job, "Upload Result").click();
  await uploadResult("wrong.png", draft);
  const delivered = page.getByRole("region", { name: "Delivered" });
  await expect(delivered.getByAltText("Your last proof")).toHaveJSProperty("naturalWidth", 160);
  await checkScreen(page, "artist-delivered");
  await button(delivered, "Withdraw Proof 1").click();
  await button(dialog, "Withdraw").click();

  await button(job, "Upload Result").click();
  await choosePhotos(page, { "first.tif": first });
  await expect(dialog.getByAltText("Your file")).toHaveJSProperty("naturalWidth", 160);
  await button(dialog, "Upload Result").click();
  await expect(dialog).toContainText("The result was uploaded");
  await expect(job).toBeHidden();

  await smtp.waitForMail(customer.email, /proof is ready/);
  await visitAs(customer.email, `/results/${id}`);
  await expect(page.getByText("This is a watermarked preview.")).toBeVisible();
  await button(page, "Ask for Changes").click();
  await dialog.getByLabel("What should be different?").fill("It is too dark");
  await checkScreen(page, "ask-for-changes");
  await button(dialog, "Send to the Artist").click();
  await expect(page.getByText("Professional artist is restoring...")).toBeVisible();

  await smtp.waitForMail(artist.email, /Changes wanted/);
  await visitAs(artist.email, "/artist");
  await expect(job).toContainText("It is too dark");
  expect((await download(page, link(job, "Proof 1"))).bytes).toEqual(first);
  await button(job, "Upload Result").click();
  await uploadResult("second.tif", second);
  await expect(dialog).toContainText("The result was uploaded");
  await expect(button(dialog, "Keep This Open")).toBeFocused();

  await visitAs(customer.email, `/results/${id}`);
  await expect(page.getByText("You have 1 free round of changes left")).toBeVisible();
  await expect(link(page, /^Proof \d$/)).toHaveCount(2);
  await checkScreen(page, "second-proof");
  await button(page, "Continue to Payment ($34.99)").click();
  await button(page, "Pay $34.99 (Test)").click();
  await expect(heading(page, "Payment Successful!")).toBeVisible();

  await page.goto(`/results/${id}`);
  await expect(button(page, "Ask for Changes")).toBeHidden();
  await openVersions(page);
  const bought = await download(page, link(page, "Lossless PNG"));
  expect(await difference(bought.bytes, second)).toBeLessThan(2);
  expect(await customer.bytes(`/photos/preview/${id}?format=original`)).toEqual(second);

  await (await shop.admin()).data("PATCH", `/admin/restorations/${id}/status`, { status: "error" });
  await page.goto(`/processing/${id}`);
  await expect(page.getByText("What you bought is still yours")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("not been charged");
  await page.goto("/history");
  await link(page, "View").click();
  await openVersions(page);
  expect((await download(page, link(page, "The artist's own file"))).name).toBe(
    "wedding_human_restored.tif",
  );

  const declined = await customer.upload({ mode: "human" });
  await artist.data("POST", `/artist/jobs/${declined}/claim`);
  await artist.data("POST", `/artist/jobs/${declined}/decline`, { reason: "The face is gone" });
  await page.goto(`/processing/${declined}`);
  await expect(heading(page, "Our Artist Cannot Restore This Photo")).toBeVisible();
  await expect(page.getByText("The face is gone")).toBeVisible();
  await checkScreen(page, "declined");
});
