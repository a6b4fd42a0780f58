import type { Locator, Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { ADDRESS, sizeOf, smallPhoto } from "../harness/photos";
import { button, checkLayout, checkScreen, expect, heading, link, test } from "./fixtures";

// A window of 1280 by 800 at 200% zoom.
test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, reducedMotion: "reduce" });

const MOST_TABS = 60;

/** Presses Tab until the control has the focus, which must then be plain to see. */
async function tabTo(page: Page, control: Locator) {
  await expect(control).toBeEnabled();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++)
    await page.keyboard.press("Tab");
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
  await expect(control).toHaveCSS("outline-style", "solid");
}

async function use(page: Page, control: Locator) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

test("a photo and a print are bought by keyboard alone, at 200% zoom", async ({
  page,
  customer,
}) => {
  await page.clock.install();
  await page.goto("/");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    use(page, button(page, "Choose Photos")),
  ]);
  await chooser.setFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: await smallPhoto() });
  await use(page, button(page, "Continue"));
  await expect(page.getByRole("status").first()).toContainText("Step 2 of 4");
  await expect(page.getByRole("progressbar").locator("div")).toHaveCSS("transition-duration", "0s");

  // A new step starts at its top.
  await page.keyboard.press("Tab");
  await expect(page.getByRole("radio", { name: /AI Restoration/ })).toBeFocused();
  await use(page, button(page, "Start Restoration"));
  await use(page, button(page, /^Continue to Payment/));
  await use(page, button(page, "Pay $19.99 (Test)"));

  await expect(link(page, "Save Photo")).toBeVisible();
  await use(page, button(page, "Versions and downloads"));
  const version = page.getByRole("listitem", { name: "Repaired", exact: true });
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    use(page, link(version, "Download")),
  ]);
  expect(await sizeOf(await readFile(await file.path()))).toMatchObject({ width: 160 });

  await customer.data("PUT", "/user-profile/shipping-address", ADDRESS);
  const dialog = page.getByRole("dialog");
  await use(page, button(version, "Print"));
  await use(page, button(dialog, /^More copies of the 4 × 6/));
  await use(page, button(dialog, "Next"));
  await expect(dialog.getByLabel("City")).toHaveValue(ADDRESS.townOrCity);
  await checkLayout(page, "zoomed-print-address");
  await use(page, button(dialog, "Next"));
  await use(page, button(dialog, "Add to Cart"));

  await expect(button(dialog, "Keep This Open")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.clock.fastForward(60_000);
  await checkScreen(page, "zoomed-prints-added");
  await use(page, link(dialog, "Go to Checkout"));
  await use(page, button(page, "Pay $10.00 (Test)"));
  await expect(heading(page, "Payment Successful!")).toBeVisible();
});
