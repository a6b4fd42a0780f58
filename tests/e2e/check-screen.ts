import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };
export const NARROW = { width: 360, height: 640 };
export const SIDEWAYS = { width: 844, height: 390 };

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** What another size can break: targets crowd, boxes begin to scroll, and labels are hidden. */
const LAYOUT_RULES = [
  "target-size",
  "scrollable-region-focusable",
  "button-name",
  "link-name",
  "label",
  "select-name",
];

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function findViolations(page: Page, runOnly: string[]) {
  await expect(page).toHaveTitle(/./);
  // The builder would send its 1.3 MB twice for every check. A page needs the minified half once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await new AxeBuilder({ page, axeSource: "void 0" })
    // Otherwise it opens a second page for every check, which only frames need.
    .setLegacyMode()
    .options({ runOnly, resultTypes: ["violations"], selectors: false })
    // A toast that is still fading in has no settled colours to judge.
    .exclude("[data-sonner-toaster]")
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

async function savePicture(page: Page, path: string) {
  await page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.loading === "lazy"),
  );
  await page.screenshot({ path, fullPage: (await page.getByRole("dialog").count()) === 0 });
}

async function savePictures(page: Page, stem: string) {
  const ownSize = page.viewportSize()!;
  for (const size of [NARROW, SIDEWAYS, DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    await savePicture(page, `${stem}-${size.width}.png`);
  }
  await page.setViewportSize(ownSize);
}

async function check(page: Page, name: string, rules: string[]) {
  const { width } = page.viewportSize()!;
  if (process.env.SCREENSHOTS && rules === WCAG_22_AA)
    await savePictures(page, `${process.env.SCREENSHOTS}/${name}`);
  expect(await findViolations(page, rules), `${name} at ${width} px`).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth),
    `${name} scrolls sideways at ${width} px`,
  ).toBeLessThanOrEqual(width);
}

/** For a screen that `checkScreen` sees elsewhere: only what depends on the window's size. */
export function checkLayout(page: Page, name: string) {
  return check(page, name, LAYOUT_RULES);
}

/** No WCAG 2.2 AA violation and no sideways scrolling. With SCREENSHOTS set, also saves pictures of it in four sizes there. */
export function checkScreen(page: Page, name: string) {
  const { project, tags } = test.info();
  const isRepeat = project.name === "phone" && !tags.includes("@phone-only");
  return check(page, name, isRepeat ? LAYOUT_RULES : WCAG_22_AA);
}

/** Spares a journey that works alike at both widths from running twice. */
export async function checkAtBothWidths(page: Page, name: string) {
  const ownSize = page.viewportSize()!;
  await checkScreen(page, name);
  await page.setViewportSize(ownSize.width === PHONE.width ? DESKTOP : PHONE);
  await checkLayout(page, name);
  await page.setViewportSize(ownSize);
}
