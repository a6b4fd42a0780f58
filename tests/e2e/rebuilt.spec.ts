import type { Page } from "@playwright/test";
import { eq, sql } from "drizzle-orm";
import sharp from "sharp";
import { photos } from "@/db/schema";
import { difference, mediumPhoto } from "../harness/photos";
import { studioAtRest } from "../harness/studio";
import { waitFor } from "../harness/wait";
import {
  button,
  checkScreen,
  download,
  expect,
  heading,
  holdRequest,
  link,
  test,
} from "./fixtures";
import { chooseVersion, openFaces, openHelp, openVersions } from "./result-steps";
import { enterAddress } from "./gift-steps";
import { registerThrough, tryPhotoAsGuest } from "./guest-steps";

const rebuiltPane = (page: Page) => page.getByRole("region", { name: "Rebuilt", exact: true });

/** These shops run without DINOv2, and so draw no verdict of their own. */
const NEEDS_AN_ARTIST = {
  report: sql`jsonb_set(${photos.report}, '{verdict,state}', '"needs_artist"')`,
};

async function bytesOfOurFace(page: Page) {
  const src = await page.getByRole("img", { name: "Face 1: Ours" }).getAttribute("src");
  return (await page.request.get(src!)).body();
}

test("a guest rebuilds, moves the slider, pays, and downloads and prints what she saw @phone-only", async ({
  page,
  services: { shop, gemini, lab },
}) => {
  await page.goto("/");
  const id = await tryPhotoAsGuest(page, await mediumPhoto());
  await shop.withDb((db) => db.update(photos).set(NEEDS_AN_ARTIST).where(eq(photos.id, id)));
  await page.reload();
  const billedBefore = gemini.billed.length;
  await expect(page.getByText("a copy of your photo to Google Gemini")).toBeVisible();
  await checkScreen(page, "rebuild-offer");
  await button(page, "Rebuild It, Free").dblclick();
  await expect(rebuiltPane(page).getByText("Rebuilt by AI")).toBeInViewport();
  expect(gemini.billed.length - billedBefore).toBe(1);
  await checkScreen(page, "rebuilt");

  await openHelp(page);
  await button(page, "Restored It Elsewhere?").click();
  await page
    .getByLabel("The restoration from elsewhere")
    .setInputFiles("tests/fixtures/pictures/cat.jpg");
  await button(page, "Use This Picture").click();
  await expect(page.getByText("That picture is of another photo")).toBeInViewport();

  await openFaces(page);
  const asInPrint = await bytesOfOurFace(page);
  await page.getByLabel("Likeness").fill("0");
  await expect
    .poll(async () => difference(await bytesOfOurFace(page), asInPrint))
    .toBeGreaterThan(2);
  await openVersions(page);
  await button(page, "Made-up Parts").click();
  await expect(page.getByRole("img", { name: "The made-up places, in pink" })).toBeVisible();
  await page.reload();
  await openFaces(page);
  await expect(page.getByLabel("Likeness")).toHaveValue("0");

  await registerThrough(page, button(page, "Order a Framed Print"));
  const dialog = page.getByRole("dialog", { name: "Order Print" });
  await expect(dialog.getByLabel("Version to print")).toHaveValue("rebuilt");
  await button(dialog.getByRole("listitem", { name: "8 × 10 in framed print" }), /^More/).click();
  await button(dialog, "Next").click();
  await enterAddress(dialog, "Grandmother", "1 Elm Street");
  await button(dialog, "Next").click();
  await button(dialog, "Add to Cart").click();
  await link(dialog, "Go to Checkout").click();
  const versionName = page.getByText("Rebuilt by AI", { exact: true }).last();
  expect(await versionName.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await button(page, /^Pay .* \(Test\)$/).click();
  await expect(heading(page, "Payment Successful!")).toBeVisible();

  await page.goto(`/results/${id}`);
  const { name, bytes } = await download(page, link(page, "Save Photo"));
  expect(name).toBe("mother_rebuilt_by_ai.jpg");
  await openFaces(page);
  const generated = await page.request.get(
    `/api/studio/${id}/faces/1?option=rebuilt&side=generated`,
  );
  expect(await difference(await bytesOfOurFace(page), await generated.body())).toBeLessThan(2);
  const preview = await page.request.get(`/api/photos/preview/${id}?option=rebuilt&size=web`);
  expect(await difference(bytes, await preview.body())).toBeLessThan(2);

  const order = await waitFor("the lab's order", () =>
    lab.orders.find(({ recipient }) => recipient.name === "Grandmother"),
  );
  const printed = Buffer.from(await (await fetch(order.items[0].assets[0].url)).arrayBuffer());
  const withoutBorder = await sharp(printed).trim({ threshold: 30 }).toBuffer();
  expect(await difference(withoutBorder, bytes)).toBeLessThan(5);
});

test("a bought photo's try waits to be seen", async ({ page, customer }) => {
  const id = await customer.restore({ bytes: await mediumPhoto() });
  await customer.buy(id);
  await customer.data("POST", `/studio/${id}/hosted`, { tool: "rebuild" });
  await studioAtRest(customer, id);
  await page.goto(`/results/${id}`);
  await button(page, "See It").click();
  await expect(rebuiltPane(page).getByText("Rebuilt by AI")).toBeVisible();
  await button(page, "Rebuilt").click();
  await expect(rebuiltPane(page)).toBeHidden();
  await expect(button(page, "See It")).toBeHidden();
});

test("one tap sends a batch, a failure is told, and she mends a try and goes back to another", async ({
  page,
  customer,
  services: { shop, gemini },
}) => {
  const [bytes, batchId] = [await mediumPhoto(), crypto.randomUUID()];
  const [id, other] = [
    await customer.restore({ bytes, batchId }),
    await customer.restore({ bytes, batchId }),
  ];
  await shop.withDb((db) =>
    db.update(photos).set(NEEDS_AN_ARTIST).where(eq(photos.batchId, batchId)),
  );
  await page.goto(`/results/${id}`);

  gemini.behaviour = "refuse";
  const request = await holdRequest(page, "**/hosted");
  await button(page, "Rebuild Only This Photo").click();
  await expect(page.getByText("Waiting for Google Gemini")).toBeVisible();
  await (await request.held).continue();
  const failure = page.getByText("The provider declined");
  await expect(failure).toBeVisible();
  gemini.behaviour = "redraw";
  await page.reload();
  await expect(failure).toBeVisible();
  await button(page, "Dismiss").click();

  const show = (index: number) =>
    button(page, /^Show /)
      .nth(index)
      .click();
  await show(1);
  await chooseVersion(page, "Enhanced");
  await button(page, "Versions and downloads").click();
  await show(0);
  await button(page, "Rebuild 2 Photos, Free").press("Enter");
  await expect(rebuiltPane(page)).toBeVisible();
  await expect(rebuiltPane(page)).toBeFocused();
  expect((await studioAtRest(customer, other)).guide.tries).toHaveLength(1);
  await show(1);
  await expect(rebuiltPane(page), "as the download would give it").toBeVisible();
  await show(0);

  await button(page, "Touch Up").click();
  await page.getByRole("application", { name: "Photo to touch up" }).press("Space");
  await checkScreen(page, "rebuilt-touch-up");
  await button(page, "Crop").click();
  await button(page, "Turn").click();
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const { touchUp, guide } = await studioAtRest(customer, id);
  expect(touchUp.edits).toMatchObject({
    strokes: [],
    turns: 0,
    rebuiltStrokes: [{}],
    rebuiltTurns: 1,
  });

  await openFaces(page);
  await button(page, "Ask Google Gemini Again").click();
  await expect(button(page, "Try 2")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Ask Google Gemini Again")).toBeFocused();
  await button(page, "Try 1").click();
  await expect
    .poll(() => customer.data("GET", `/photos/restoration/${id}`))
    .toMatchObject({
      resultSizes: { rebuilt: { rebuild: { id: guide.tries[0].id } } },
    });
});
