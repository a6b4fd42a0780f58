import type { Locator } from "@playwright/test";
import { mediumPhoto } from "../harness/photos";
import { button, choosePhotos, expect, test } from "./fixtures";
import { openHelp } from "./result-steps";
import { swipe } from "./touch";

// Short, so that every dialog has something to scroll.
test.use({ viewport: { width: 390, height: 620 } });

/** Swipes from the element, a little askew, until what it lies in has scrolled one way or the other. */
async function scrollFrom(element: Locator) {
  await element.evaluate((shown) => shown.scrollIntoView({ block: "center" }));
  const top = async () => (await element.boundingBox())!.y;
  const before = await top();
  for (const down of [-90, 90])
    if ((await top()) === before) await swipe(element, 12, down, [0.8, 0.5]);
  await expect.poll(top).not.toBe(before);
}

test("a swipe scrolls past sliders and pictures, and a tap or a sideways drag works them @phone-only", async ({
  page,
  customer,
}) => {
  const bytes = await mediumPhoto();
  const id = await customer.restore({ bytes });
  await customer.buy(id);
  await page.goto(`/results/${id}`);
  const dialog = page.getByRole("dialog");

  await test.step("the line between before and after", async () => {
    await expect(button(page, "Touch Up")).toBeEnabled();
    const line = page.getByRole("slider");
    await scrollFrom(line);
    await expect(line).toHaveAttribute("aria-valuenow", "50");
    await swipe(line, 80, 0);
    await expect(line).not.toHaveAttribute("aria-valuenow", "50");
  });

  await test.step("Touch Up", async () => {
    const saves: unknown[] = [];
    page.on("request", (request) => {
      if (request.url().endsWith("/touch-up")) saves.push(request.postDataJSON());
    });
    await button(page, "Touch Up").click();
    await button(dialog, "Crop").click();
    await button(dialog, "Edges").click();
    await swipe(dialog.getByLabel("Trim the left"), 0, -80);
    await expect(dialog.getByLabel("Trim the left")).toHaveValue("0");
    await button(dialog, "Light").click();
    const brightness = dialog.getByLabel("Brightness");
    await swipe(brightness, 0, -80);
    await expect(brightness).toHaveValue("0");
    await swipe(brightness, 190, 6);
    await expect(brightness).toHaveValue("100");
    await button(dialog, "Warmth").click();
    await swipe(dialog.getByLabel("Warmth"), 0, 0, [0.01, 0.5]);
    await expect(dialog.getByLabel("Warmth")).toHaveValue("-100");
    await expect.poll(() => saves.length).toBe(2);
    await button(dialog, "Done").click();
    await expect(dialog).toBeHidden();
    const { edits } = (await customer.data("GET", `/studio/${id}`)).touchUp;
    expect(edits).toMatchObject({ brightness: 100, warmth: -100, crop: null });
  });

  await test.step("the hand-over's photo", async () => {
    await openHelp(page);
    await button(page, "Hand to an Artist").click();
    const photo = dialog.getByRole("application");
    await scrollFrom(photo);
    await swipe(photo, 60, 0);
    await expect(button(dialog, "Remove the Last Mark")).toBeHidden();
    await photo.tap();
    await expect(button(dialog, "Remove the Last Mark")).toBeVisible();
    await button(dialog, "Close").click();
    await button(page, "Discard").click();
  });

  await test.step("a print's crop", async () => {
    await page.getByRole("button", { name: /Print/ }).first().click();
    await button(dialog, "Prints").click();
    const size = dialog.getByRole("listitem", { name: "4 × 6 in photo print" });
    await button(size, /^More/).click();
    await dialog.getByText("Change the crop or version").click();
    await button(dialog, "Fill the paper").click();
    const crop = dialog.getByLabel("Move the crop");
    const position = await crop.inputValue();
    await scrollFrom(crop);
    await scrollFrom(dialog.getByRole("figure"));
    await expect(crop).toHaveValue(position);
    await swipe(crop, -120, 0);
    await expect(crop).toHaveValue("0");
    await button(dialog, "Cancel").click();
    await button(page, "Discard").click();
  });

  await test.step("preparing a photo", async () => {
    await page.goto("/");
    await choosePhotos(page, { "scan.jpg": bytes });
    await button(page, "Crop or Split scan.jpg").click();
    await swipe(button(dialog, "Bottom right corner"), -60, -60);
    const frame = button(dialog, "Move the frame");
    const place = await frame.getAttribute("style");
    await scrollFrom(frame);
    await scrollFrom(dialog.getByLabel("Straighten"));
    await expect(dialog.getByLabel("Straighten")).toHaveValue("0");
    await expect(frame).toHaveAttribute("style", place!);
    await frame.tap();
    await swipe(frame, 0, 30);
    await expect(frame).not.toHaveAttribute("style", place!);
  });
});
