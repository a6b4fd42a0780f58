import type { Page } from "@playwright/test";
import { writePdf } from "../fixtures/writers/pdf";
import { backOfPrint, enhancedCopy } from "../harness/backs";
import { mirrored, smallPhoto } from "../harness/photos";
import { tryPhotoAsGuest } from "./guest-steps";
import { button, checkScreen, choosePhotos, expect, heading, test } from "./fixtures";

const SIZE = { width: 160, height: 120 };

/** Whether each has a back, by name. */
async function backsInHistory(page: Page): Promise<Record<string, boolean>> {
  const { data } = await (await page.request.get("/api/photos/history")).json();
  const photos: { originalFileName: string; backId: string | null }[] = data;
  return Object.fromEntries(photos.map((photo) => [photo.originalFileName, Boolean(photo.backId)]));
}

test("backs find their fronts across drops and a reload, and a copy is not ticked", async ({
  page,
  customer,
}) => {
  const [photo, back] = [await smallPhoto(), await backOfPrint(SIZE)];
  const pages = [await mirrored(photo), back].map((jpeg) => ({ jpeg, ...SIZE }));
  const cards = page.getByRole("list", { name: "Selected photos" }).getByRole("listitem");
  await page.goto("/");
  await choosePhotos(page, { "1_b.jpg": back });
  await expect(page.getByText("This looks like a back")).toBeVisible();
  await expect(page.getByText("1 photo chosen")).toBeVisible();

  await choosePhotos(page, {
    "1.jpg": photo,
    "1_a.jpg": await enhancedCopy(photo),
    "box.pdf": writePdf(pages, 300),
  });
  await expect(page.getByText("With its back, which is free.")).toHaveCount(2);
  await page.reload();
  await expect(cards).toHaveCount(3);
  await expect(cards.nth(1)).toContainText("A copy of 1.jpg");
  await checkScreen(page, "backs-and-copies");

  await button(page, "This is a photo, not a back: 1_b.jpg").click();
  await expect(page.getByText("4 photos chosen")).toBeVisible();
  await button(page, "This is a back: 1_b.jpg").click();
  await button(page, "Continue").click();
  await expect(page.getByText("3 photos × $19.99")).toBeVisible();
  await button(page, "Start Restoration").click();

  await expect(heading(page, "Photos Restored!")).toBeVisible();
  expect(await backsInHistory(page)).toEqual({
    "1.jpg": true,
    "1_a.jpg": false,
    "box-page-1.png": true,
  });
  await expect(page.getByLabel("Buy 1.jpg")).toBeChecked();
  await expect(page.getByLabel("Buy 1_a.jpg")).not.toBeChecked();
  await button(page, "Show 1_a.jpg").click();
  await expect(page.getByText("This looks like a copy of an earlier photo.")).toBeVisible();
  await checkScreen(page, "result-of-copy");

  const history: { id: string }[] = await customer.data("GET", "/photos/history");
  await customer.buy(history.at(-1)!.id);
  await page.goto("/");
  await choosePhotos(page, { "again.jpg": photo });
  await expect(cards).toContainText("A copy of 1.jpg, which you have already bought.");
  await button(page, "Leave Out the Copy").click();
  await expect(page.getByText("0 photos chosen")).toBeVisible();
});

test("a guest's backs use no try, even one that comes after its front was restored @phone-only", async ({
  page,
}) => {
  const [photo, back] = [await smallPhoto(), await backOfPrint(SIZE)];
  await page.goto("/");
  await tryPhotoAsGuest(page, photo, "1.jpg");

  await page.goto("/");
  await expect(button(page, "Choose a Photo")).toBeEnabled();
  await choosePhotos(page, { "1_b.jpg": back, "2_b.jpg": back, "2.jpg": await mirrored(photo) });
  await expect(page.getByText("The back of 1.jpg, which you have sent.")).toBeVisible();
  await expect(page.getByText("With its back, which is free.")).toBeVisible();
  await checkScreen(page, "guest-backs");
  await button(page, "Restore 1 Photo").click();
  await page.waitForURL(/\/(processing|results)\//);
  expect(await backsInHistory(page)).toEqual({ "1.jpg": true, "2.jpg": true });
});
