import type { Page } from "@playwright/test";
import type { PhotoRow } from "@/db/schema";
import { copyPhoto } from "../harness/history";
import { ADMIN_EMAIL } from "../harness/shop";
import {
  button,
  checkScreen,
  expect,
  fillIn,
  forgetLogin,
  goToAfterDialog,
  heading,
  link,
  signIn,
  test,
} from "./fixtures";

/** Of 29 copies: 20 finished, 3 hardly changed, 4 ruined, one failed and one with an artist. */
function vary({ report }: PhotoRow, index: number): Partial<PhotoRow> {
  const { verdict, colour } = report!;
  if (index < 20) return { report: { ...report!, verdict: { ...verdict, state: "finished" } } };
  if (index < 23)
    return {
      report: {
        ...report!,
        verdict: { ...verdict, state: "finished" },
        repair: { ...report!.repair, share: 0 },
        colour: { ...colour, condition: "healthy", cast: null, hadStains: false },
        contrast: { before: 1, after: 1 },
        removedPattern: false,
        evenedWear: false,
      },
    };
  if (index < 27) return { report: { ...report!, verdict: { ...verdict, state: "needs_artist" } } };
  if (index === 27) return { status: "error", error: "The scan is too dark.", version: 0 };
  return { mode: "human", status: "processing", version: 0 };
}

const box = (page: Page, number: number) =>
  page.getByRole("checkbox", { name: `Select photo-${number}.jpg` });

async function choose(page: Page, action: string) {
  await button(page, /^(More|Choose an Action)$/).click();
  await button(page.getByRole("dialog"), action).click();
}

test("a box is sorted by need, and many photos are handled at once @phone-only", async ({
  page,
  customer,
  services: { shop },
}) => {
  const original = await customer.restore();
  const batchId = crypto.randomUUID();
  const ids = await copyPhoto(shop, original, 29, (...copy) => ({ ...vary(...copy), batchId }));
  const bar = page.getByRole("region", { name: "Selection" });
  const dialog = page.getByRole("dialog");

  await page.goto(`/results/${ids[0]}`);
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText([
    "Finished (20)",
    "Hardly changed (3)",
    "Needing more help (4)",
    "With an artist (1)",
    "Not restored (1)",
  ]);
  // 20 at $19.99, less a quarter.
  await expect(button(bar, "Buy 20 for $299.85")).toBeEnabled();
  await checkScreen(page, "grid");

  await test.step("a group, a range and the keyboard select", async () => {
    await page.getByRole("checkbox", { name: "Select all in Finished" }).uncheck();
    await box(page, 12).check();
    await box(page, 15).click({ modifiers: ["Shift"] });
    await page.keyboard.press("Shift+ArrowDown");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Shift+Space");
    await expect(box(page, 19)).toBeFocused();
    await expect(bar).toContainText("8 selected");
  });

  await test.step("Back and a reload keep her place and her selection", async () => {
    const tile = link(page, "photo-19.jpg");
    await tile.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await tile.click();
    await page.getByLabel("Buy photo-19.jpg").uncheck();
    await checkScreen(page, "grid-photo");
    await page.goBack();
    await expect(tile).toBeFocused();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
    await page.reload();
    await expect(button(bar, "Buy 7 for $104.95")).toBeInViewport({ ratio: 1 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
  });

  await test.step("a group's own action leaves the selection alone", async () => {
    await button(page, "Rebuild, Free").click();
    await expect(dialog).toContainText("to Google Gemini");
    await button(dialog, "Cancel").click();
    await button(page, "Ask an Artist").click();
    await checkScreen(page, "grid-artist");
    await button(dialog, "Send to an Artist").click();
    await expect(heading(page, "With an artist (5)")).toBeVisible();
    await expect(bar).toContainText("7 selected");
  });

  await test.step("she captions, files and buys", async () => {
    await choose(page, "Caption");
    await fillIn(dialog, { Place: "Leeds" });
    await button(dialog, "Save Details").click();
    await expect(dialog).toBeHidden();
    await choose(page, "Add to an Album");
    await fillIn(dialog, { "Name of the new album": "The box" });
    await button(dialog, "Add to Album").click();
    await expect(dialog).toBeHidden();
    const [album] = await customer.data("GET", "/albums");
    expect(
      await customer.data("GET", `/photos/history?album=${album.id}&search=leeds`),
    ).toHaveLength(7);

    await button(bar, "Buy 7 for $104.95").click();
    await expect(page).toHaveURL("/checkout");
    await expect(page.getByRole("main")).toContainText("$104.95");
    await customer.buy();
  });

  await test.step("History selects across its pages, and says what it could not delete", async () => {
    await page.goto("/history");
    await button(page, "Select Photos").click();
    await box(page, 30).check();
    await box(page, 12).check();
    await checkScreen(page, "history-selecting");
    await button(page, "Next").click();
    await box(page, 2).check();
    await page.reload();
    await expect(button(bar, "Buy 1 for $19.99")).toBeVisible();
    await choose(page, "Delete");
    await expect(dialog).toContainText("You have paid for 1 of them.");
    await checkScreen(page, "history-delete");
    await button(dialog, "Delete 3 Photos").click();
    await expect(dialog).toContainText("2 of 3 photos deleted.");
    await expect(dialog).toContainText("photo-30.jpgThis photo is being restored.");
    await checkScreen(page, "history-partly-done");
    await button(dialog, "OK").click();
    await expect(bar).toContainText("1 selected");
  });

  await test.step("the owner deletes many in the back office", async () => {
    await goToAfterDialog(page, "/history");
    await forgetLogin(page);
    await signIn(page, ADMIN_EMAIL);
    await page.goto(`/admin/restorations?userId=${customer.id}&mode=ai`);
    await box(page, 29).check();
    await box(page, 27).click({ modifiers: ["Shift"] });
    await checkScreen(page, "admin-selecting");
    await button(bar, "Delete").click();
    await button(dialog, "Delete 3 Restorations").click();
    await expect(page.getByText("3 photos deleted.")).toBeVisible();
    await expect(box(page, 28)).toBeHidden();
  });
});
