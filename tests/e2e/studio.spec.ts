import type { Page } from "@playwright/test";
import { eq } from "drizzle-orm";
import { photos } from "@/db/schema";
import { sourceOf } from "@/lib/domain/studio/copy-source";
import type { Point } from "@/lib/domain/studio/edits";
import {
  blotStrength,
  changedPoints,
  isWithin,
  pixelsOf,
  SIZE,
  SPOT,
  spottedPhoto,
} from "../harness/studio";
import {
  button,
  checkLayout,
  checkScreen,
  download,
  expect,
  heading,
  holdRequest,
  link,
  test,
} from "./fixtures";
import { openVersions, openWorkDone } from "./result-steps";

const BRUSH_RADIUS = 14;
const MIDDLE: Point = [SIZE.width / 2, SIZE.height / 2];

async function downloadPng(page: Page, version = "Repaired") {
  await openVersions(page);
  const card = page.getByRole("listitem", { name: version });
  return pixelsOf((await download(page, link(card, "Lossless PNG"))).bytes);
}

/** Opens the touch-up dialog with the widest brush, does the work, and leaves once it is saved. */
async function touchUp(page: Page, work: () => Promise<void>) {
  await button(page, "Touch Up").click();
  await page.getByLabel("Brush size").press("End");
  await work();
  await expect(page.getByText("All changes are saved.")).toBeVisible();
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** With a finger on the phone, and the mouse elsewhere. */
async function dab(page: Page, [x, y]: Point, hasTouch: boolean) {
  const canvas = page.getByRole("application", { name: "Photo to touch up" });
  const { width, height } = (await canvas.boundingBox())!;
  const position = { x: (x / SIZE.width) * width, y: (y / SIZE.height) * height };
  await (hasTouch ? canvas.tap({ position }) : canvas.click({ position }));
}

test("Mend, Keep, Copy and Undo change the download only where they were used @phone", async ({
  page,
  customer,
  hasTouch,
}) => {
  const upload = await spottedPhoto();
  const id = await customer.restore({ bytes: upload });
  await customer.buy(id);
  await page.goto(`/results/${id}`);
  const [original, first] = [await pixelsOf(upload), await downloadPng(page)];

  await touchUp(page, async () => {
    await dab(page, SPOT.centre, hasTouch);
    await dab(page, MIDDLE, hasTouch);
    await dab(page, [240, 40], hasTouch);
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await button(page, "Redo").click();
    for (const name of ["Undo", "Redo", "Done"])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, "More").click();
    await page.getByLabel("Show my strokes (2 of 200)").check();
    await checkScreen(page, "touch-up-more");
    await button(page, "Close").click();
    await checkScreen(page, "touch-up");
  });
  const mended = await downloadPng(page);
  expect(blotStrength(original)).toBeGreaterThan(100);
  expect(blotStrength(mended)).toBeLessThan(30);
  const [isMiddle, isSpot] = [MIDDLE, SPOT.centre].map((centre) =>
    isWithin(centre, BRUSH_RADIUS + 1.5),
  );
  expect(
    changedPoints(first, mended).filter((point) => !isMiddle(point) && !isSpot(point)),
  ).toEqual([]);
  const isKept = isWithin(MIDDLE, BRUSH_RADIUS);
  expect(changedPoints(original, mended).some(isKept)).toBe(true);

  // A tap would take her own stroke away, so she paints. The keyboard's brush starts in the middle and moves 11 px.
  await touchUp(page, async () => {
    await button(page, "Keep").click();
    await page.getByRole("application", { name: "Photo to touch up" }).focus();
    await page.keyboard.down("Shift");
    for (let step = 0; step < 2; step++) await page.keyboard.press("ArrowRight");
    await page.keyboard.up("Shift");
  });
  const kept = await downloadPng(page);
  expect(changedPoints(original, kept).filter(isKept)).toEqual([]);
  const isNearKeep = isWithin(MIDDLE, BRUSH_RADIUS + 12);
  expect(changedPoints(mended, kept).filter((point) => !isNearKeep(point))).toEqual([]);

  // From the grey card onto the picture, first by finger or mouse, and then by the keys.
  const onCard: Point = [SPOT.centre[0] - 15, SPOT.centre[1] - 15];
  const target: Point = [155, 95];
  await touchUp(page, async () => {
    await button(page, "Zoom in").click();
    await button(page, "Move the picture").click();
    await expect(page.getByText("Drag to move it.")).toBeVisible();
    await button(page, "Copy").click();
    await expect(page.getByText("Drag to move it.")).toBeHidden();
    await button(page, "Zoom out").click();
    await expect(page.getByText("First tap a good part to copy from.")).toBeVisible();
    await dab(page, onCard, hasTouch);
    await page.getByLabel("Mirror").check();
    await dab(page, target, hasTouch);
    await checkScreen(page, "touch-up-copy");
    await page.getByRole("application", { name: "Photo to touch up" }).press("Space");
  });
  const [, , , copy, second] = (await customer.data("GET", `/studio/${id}`)).touchUp.edits.strokes;
  expect(isWithin(onCard, 2.5)(copy.source)).toBe(true);
  expect(second).toMatchObject({ isMirrored: true, source: sourceOf(copy, MIDDLE) });
  const copied = changedPoints(kept, await downloadPng(page));
  expect(copied.filter(isKept).length).toBeGreaterThan(300);
  expect(copied.filter((point) => !isKept(point)).every(isWithin(target, BRUSH_RADIUS + 1.5))).toBe(
    true,
  );
  await openWorkDone(page);
  await expect(
    page.getByText("You added 2 Mend strokes. You added 2 Copy strokes. You added 1 Keep stroke."),
  ).toBeVisible();
});

test("no stroke is lost to a second window, a lost reply, Done or a reload @phone-only", async ({
  page,
  customer,
  hasTouch,
}) => {
  const id = await customer.restore({ bytes: await spottedPhoto() });
  const savedStrokes = async () =>
    (await customer.data("GET", `/studio/${id}`)).touchUp.edits.strokes;
  const SAVES = "**/touch-up";
  // What a phone's browser leaves between its bars.
  await page.setViewportSize({ width: 390, height: 664 });
  const other = await page.context().newPage();
  for (const window of [other, page]) {
    await window.goto(`/results/${id}`);
    await button(window, "Touch Up").click();
  }
  await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
  await checkLayout(page, "touch-up-short");
  await dab(other, [40, 40], hasTouch);
  await expect.poll(savedStrokes).toHaveLength(1);
  await other.close();

  await page.route(SAVES, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await dab(page, [80, 40], hasTouch);
  await button(page, "Try Again").click();
  await expect(page.getByText("All changes are saved.")).toBeVisible();
  expect(await savedStrokes()).toHaveLength(2);

  await page.route(SAVES, (route) => route.abort());
  await dab(page, [200, 160], hasTouch);
  await expect(page.getByText("Not saved yet.")).toBeVisible();
  await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
  await checkScreen(page, "touch-up-unsent");
  await button(page, "Done").click();
  await expect(heading(page, "Your Last Changes Are Not Saved")).toBeVisible();
  await button(page, "Cancel").click();
  await page.unroute(SAVES);
  await page.reload();
  await expect.poll(savedStrokes).toHaveLength(3);

  await button(page, "More").click();
  await button(page, "Start Over").click();
  const question = page.getByRole("dialog", { name: "Start Over?" });
  await expect(question).toBeVisible();
  expect(await savedStrokes()).toHaveLength(3);
  await button(question, "Start Over").click();
  await expect.poll(savedStrokes).toEqual([]);
  await button(page, "Undo").click();
  await dab(page, [240, 160], hasTouch);
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await savedStrokes()).toHaveLength(4);

  await button(page, "Touch Up").click();
  await page.setViewportSize({ width: 844, height: 340 });
  await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
  await checkLayout(page, "touch-up-sideways");
});

test("no edit is lost to a refused one or a slow save, and a double tap is one step @phone-only", async ({
  page,
  customer,
  hasTouch,
  services: { shop },
}) => {
  const id = await customer.restore({ bytes: await spottedPhoto() });
  const saved = async () => (await customer.data("GET", `/studio/${id}`)).touchUp.edits;
  const { report } = await customer.data("GET", `/photos/restoration/${id}`);
  report.suggestions = [0.2, 0.6].map((x) => ({
    chance: 0.4,
    outline: [
      [x, 0.2],
      [x + 0.05, 0.2],
      [x, 0.3],
    ],
  }));
  report.removals = [{ ...report.suggestions[0], middle: [0.21, 0.22] }];
  await shop.withDb((db) => db.update(photos).set({ report }).where(eq(photos.id, id)));
  await page.goto(`/results/${id}`);

  await button(page, "Check 1 Repair").click();
  await expect(page.getByText("We removed this. Was it real?")).toBeVisible();
  await checkScreen(page, "questions");
  await button(page, "Yes, Bring It Back").dblclick();
  await expect
    .poll(saved)
    .toMatchObject({ strokes: [{ isWholeRepair: true, points: [[59, 44]] }] });
  await button(page, "Undo That").click();
  await button(page, "No, It Was Damage").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await saved()).strokes).toEqual([]);
  await page.reload();
  await expect(button(page, "Touch Up")).toBeEnabled();
  await expect(button(page, "Check 1 Repair")).toBeHidden();

  let save = await holdRequest(page, "**/touch-up");
  await button(page, "Touch Up").click();
  await button(page, "Check").click();
  for (const number of [1, 2]) {
    await expect(page.getByText(`Is this damage?${number} of 2`)).toBeVisible();
    await button(page, "Yes, Mend It").click();
    await button(page, "Go On").click();
  }
  await (await save.held).continue();
  await expect.poll(saved).toMatchObject({ strokes: { length: 2 } });

  const box = (await page.getByRole("application", { name: "Photo to touch up" }).boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  // The events carry their own times, so a busy machine cannot part the two taps.
  for (const [step, type] of (
    ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const
  ).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: box.x + 60 + 2 * step, y: box.y + 60 }] : [];
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: start + step / 20,
    });
  }
  await button(page, "Light").click();
  await button(page, "Tone").click();
  await button(page, "Sepia").dblclick();
  await expect(page.getByText("All changes are saved.")).toBeVisible();
  expect((await saved()).strokes).toHaveLength(3);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect.poll(saved).toMatchObject({ tone: "own", strokes: { length: 2 } });
  await expect(page.getByText("All changes are saved.")).toBeVisible();

  // Another window uses up the strokes while three changes wait behind a slow one.
  save = await holdRequest(page, "**/touch-up");
  await button(page, "Black & White").click();
  await button(page, "More").click();
  await page.getByLabel("This scan is a negative").check();
  await button(page, "Close").click();
  await button(page, "Mend").click();
  await dab(page, [200, 160], hasTouch);
  await button(page, "Crop").click();
  await button(page, "Turn").click();
  const addStrokes = Array.from({ length: 198 }, (_, x) => ({
    brush: "keep",
    radius: 1,
    points: [[x, 1]],
  }));
  await customer.data("PATCH", `/studio/${id}/touch-up`, { addStrokes });
  await (await save.held).continue();
  await expect.poll(saved).toMatchObject({ tone: "neutral", isNegative: true, turns: 1 });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "at most 200 brush strokes",
  );
});

test("a dragged stroke and the colour slider reach the download", async ({ page, customer }) => {
  const id = await customer.restore({ bytes: await spottedPhoto() });
  await customer.buy(id);
  await page.goto(`/results/${id}`);
  const first = await downloadPng(page);

  await touchUp(page, async () => {
    const canvas = page.getByRole("application", { name: "Photo to touch up" });
    const box = (await canvas.boundingBox())!;
    const toScreen = (x: number): Point => [
      box.x + (x / SIZE.width) * box.width,
      box.y + (SPOT.centre[1] / SIZE.height) * box.height,
    ];
    await page.mouse.move(...toScreen(SPOT.centre[0] - 5));
    await page.mouse.down();
    await page.mouse.move(...toScreen(SPOT.centre[0] + 5), { steps: 4 });
    await page.mouse.up();
    await button(page, "Light").click();
    await button(page, "Fading").click();
    await page.getByLabel("Color correction").press("Home");
    await expect
      .poll(() => customer.data("GET", `/studio/${id}`))
      .toMatchObject({ touchUp: { edits: { colourStrength: 0 } } });
  });
  const [mended, plain] = [await downloadPng(page), await downloadPng(page, "Restored")];
  expect(
    changedPoints(first, mended).filter(isWithin(SPOT.centre, SPOT.radius)).length,
  ).toBeGreaterThan(200);
  await openWorkDone(page);
  await expect(page.getByText("You turned the color correction off.")).toBeVisible();
  const meanChange =
    plain.data.reduce((total, level, at) => total + Math.abs(level - mended.data[at]), 0) /
    plain.data.length;
  expect(meanChange, "without correction, only noise reduction is left").toBeLessThan(4);
});

test("a turned photo is touched up as she sees it", async ({ page, customer }) => {
  const id = await customer.restore({ bytes: await spottedPhoto() });
  await page.goto(`/results/${id}`);
  await touchUp(page, async () => {
    await button(page, "Crop").click();
    await button(page, "Turn").click();
    await button(page, "Edges").click();
    await page.getByLabel("Trim the top").fill("20");
    await button(page, "Mend").click();
    const canvas = page.getByRole("application", { name: "Photo to touch up" });
    const { x, y, width, height } = (await canvas.boundingBox())!;
    expect(width / height).toBeCloseTo(SIZE.height / SIZE.width, 1);
    await page.mouse.click(x + 0.25 * width, y + 0.5 * height);
    await expect
      .poll(async () => (await customer.data("GET", `/studio/${id}`)).touchUp.edits.strokes)
      .toHaveLength(1);
  });
  const { crop, strokes } = (await customer.data("GET", `/studio/${id}`)).touchUp.edits;
  expect([crop.left, crop.top]).toEqual([expect.closeTo(0.2), expect.closeTo(0)]);
  const [[across, down]] = strokes[0].points;
  expect([across / SIZE.width, down / SIZE.height]).toEqual([
    expect.closeTo(0.5, 1),
    expect.closeTo(0.75, 1),
  ]);
});

test("a doubt about a negative is asked once, and the answer is an edit", async ({
  page,
  customer,
  services: { shop },
}) => {
  const id = await customer.restore({ bytes: await spottedPhoto() });
  const { report } = await customer.data("GET", `/photos/restoration/${id}`);
  const unsure = { ...report, negativeChance: 0.4 };
  await shop.withDb((db) => db.update(photos).set({ report: unsure }).where(eq(photos.id, id)));
  await page.goto(`/results/${id}`);

  const question = page.getByText("Is your original a negative?");
  await expect(question).toBeVisible();
  await checkScreen(page, "negative-question");
  await button(page, "Yes, a Negative").click();
  await expect(question).toBeHidden();
  expect((await customer.data("GET", `/studio/${id}`)).touchUp.edits.isNegative).toBe(true);
  const answered = await customer.data("GET", `/photos/restoration/${id}`);
  expect(answered.report.negativeChance).toBeUndefined();
});
