import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Route } from "@playwright/test";
import { smallPhoto } from "../harness/photos";
import { button, checkAtBothWidths, expect, test } from "./fixtures";

const NAMES = Array.from({ length: 14 }, (_, index) => `scan ${index + 1}.jpg`);

async function writeFolder() {
  const folder = test.info().outputPath("Shoebox");
  const photo = await smallPhoto();
  const files = {
    ...Object.fromEntries(
      NAMES.map((name, at) => [`${at < 10 ? "1950" : "1960/June"}/${name}`, photo]),
    ),
    ...Object.fromEntries([1, 2, 3, 4].map((number) => [`letter ${number}.doc`, "Dear Ann"])),
    ".DS_Store": "clutter",
    "1950/Thumbs.db": "clutter",
    "1950/._scan 1.jpg": "clutter",
    "1950/wedding.mp4": "a film",
  };
  for (const [name, bytes] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), bytes);
  }
  return folder;
}

test("a folder goes up through a lost line and a reload, each photo once, and the first opens meanwhile", async ({
  page,
  customer,
}) => {
  test.slow();
  let transfers = 0;
  page.on("requestfinished", (request) => void (request.method() === "PUT" && transfers++));
  await page.goto("/");
  const picker = page.waitForEvent("filechooser");
  await button(page, "Choose a Folder").click();
  await (await picker).setFiles(await writeFolder());

  await test.step("the tray sums it up, and keeps its pictures out of the tab's small store", async () => {
    await expect(page.getByText("14 photos chosen")).toBeVisible();
    await expect(page.getByText("4 files were left out.")).toBeVisible();
    await expect(page.getByText('passed over "wedding.mp4".')).toBeVisible();
    const selected = page.getByRole("list", { name: "Selected photos" }).getByRole("listitem");
    await expect(selected).toHaveCount(0);
    await checkAtBothWidths(page, "box-tray");
    await expect(page.getByText(/^Looking at/)).toBeHidden({ timeout: 60_000 });
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("data:image");

    await page.reload();
    await page.getByText("See each photo").click();
    await expect(selected).toHaveCount(12);
    await button(page, "Next").click();
    await expect(selected).toContainText(NAMES.slice(12));
    await expect(selected.locator("img").first()).toHaveAttribute("src", /^data:image/);
  });

  const held: Route[] = [];
  await page.route("**/api/photos", (route) => void held.push(route));
  async function nextRequest() {
    await expect.poll(() => held.length).toBe(1);
    return held.pop()!;
  }
  await button(page, "Continue").click();
  await button(page, "Start Restoration").click();
  await (await nextRequest()).continue();

  await test.step("the line goes just as the second has arrived, and comes back", async () => {
    const second = await nextRequest();
    await second.fetch();
    await page.context().setOffline(true);
    await second.abort();
    await expect(page.getByText("1 of 14 sent. The connection is lost.")).toBeVisible();
    await expect(page.getByRole("progressbar", { name: /^Upload/ })).toHaveCount(1);
    await checkAtBothWidths(page, "box-offline");
    await page.context().setOffline(false);
    await (await nextRequest()).continue();
    await expect(page.getByText("2 of 14 sent. Please keep this page open.")).toBeVisible();
  });

  await test.step("she pauses, goes on, looks at the first, and reloads there", async () => {
    await button(page, "Pause").click();
    await (await nextRequest()).continue();
    await button(page, "Send the Rest").click();
    await button(page, "See the First Photos").click();
    await expect(page.locator("img[src*='/photos/preview/']").first()).toBeVisible();
    await expect(page.getByText("3 of 14 sent.")).toBeVisible();
    await (await nextRequest()).fetch();
    await page.reload();
    await (await nextRequest()).continue();
    for (let left = 10; left > 0; left--) await (await nextRequest()).continue();
    await expect(page.getByText("Your photos have been sent.")).toBeVisible({ timeout: 60_000 });
  });

  const history = await customer.data("GET", "/photos/history");
  const batch: { originalFileName: string }[] = await customer.data(
    "GET",
    `/photos/batch/${history[0].id}`,
  );
  expect(history).toHaveLength(14);
  expect(batch.map((photo) => photo.originalFileName)).toEqual(NAMES);
  expect(transfers).toBe(14);
});
