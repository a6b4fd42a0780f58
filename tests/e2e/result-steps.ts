import type { Page } from "@playwright/test";
import { button, expect } from "./fixtures";

/** Opens a fold of the results screen, unless it is open. A tap before the scripts arrive is repeated. */
async function openFold(page: Page, title: string | RegExp) {
  const fold = button(page, title);
  await expect(async () => {
    if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
    await expect(fold).toHaveAttribute("aria-expanded", "true", { timeout: 2000 });
  }).toPass();
}

export const openFaces = (page: Page) => openFold(page, /^(Still the same|Look closer)/);
export const openHelp = (page: Page) => openFold(page, "Not right yet?");
export const openVersions = (page: Page) => openFold(page, "Versions and downloads");
export const openWorkDone = (page: Page) => openFold(page, "What was restored?");

export async function chooseVersion(page: Page, name: string) {
  await openVersions(page);
  await page.getByRole("listitem", { name, exact: true }).getByRole("button").first().click();
}
