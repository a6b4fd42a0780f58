import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Client } from "../harness/client";
import { replaceContents } from "../harness/database";
import { Shop } from "../harness/shop";
import { answersOf, OWNER_EMAIL, SECRET } from "../harness/stored-shop";
import { changedPoints, isWithin, resultPixels, studioAtRest } from "../harness/studio";

const {
  "database.sql": dump,
  "recorded.json": recording,
  ...files
} = unzipSync(readFileSync("tests/fixtures/stored-shops/format-1.zip"));
// A migration gives an artist's file the customer's name for the photo.
const { touchedUp, inCart, answers } = JSON.parse(
  strFromU8(recording).replace('"result.jpg"', '"photo_human_restored.jpg"'),
);

let shop: Shop;
let owner: Client;

beforeAll(async () => {
  shop = await Shop.start({ ...SECRET, QUICK_PASSWORDS: "" }, undefined, async (db, dataDir) => {
    await replaceContents(db, strFromU8(dump));
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(dataDir, name)), { recursive: true });
      writeFileSync(path.join(dataDir, name), bytes);
    }
  });
  owner = await shop.login(OWNER_EMAIL);
});
afterAll(() => shop?.stop());

test("a shop in format 1 gives every answer and every file that it gave before", async () => {
  expect(await answersOf(owner, Object.keys(answers))).toMatchObject(answers);
});

test("its bought photo can be touched up again, and keeps the pixels outside the stroke", async () => {
  const before = await resultPixels(owner, touchedUp);
  const stroke = { id: "new", brush: "keep", radius: 6, points: [[40, 60]] };
  await owner.data("PATCH", `/studio/${touchedUp}/touch-up`, { addStrokes: [stroke] });
  expect((await studioAtRest(owner, touchedUp)).touchUp.status).toBe("applied");

  const changed = changedPoints(before, await resultPixels(owner, touchedUp));
  expect(changed.length).toBeGreaterThan(0);
  // The stored Mend stroke lies around the new one, and is painted again.
  expect(changed.every(isWithin([40, 60], 8))).toBe(true);
  expect(await resultPixels(owner, touchedUp, "option3")).toMatchObject({ width: 320 });
});

test("its cart can be bought", async () => {
  const order = await owner.buy();
  expect(await owner.isPaid(inCart)).toBe(true);
  await owner.orderWhen(order.id, ({ prints }) => prints[0].status === "submitted");
});
