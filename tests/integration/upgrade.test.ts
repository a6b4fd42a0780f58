import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { eq, inArray, sql } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { artistEarnings, proofs, photos } from "@/db/schema";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { toLinear } from "../fixtures/writers/icc";
import { PHOTOMETRIC, writeTiff } from "../fixtures/writers/tiff";
import type { Client } from "../harness/client";
import { replaceContents } from "../harness/database";
import { smallPhoto } from "../harness/photos";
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

/** Over rows that a test has put as the release before that migration stored them. */
async function migrateAgain(name: string) {
  const file = readdirSync("db/migrations").find((candidate) => candidate.includes(name))!;
  const script = readFileSync(path.join("db/migrations", file), "utf8");
  const statements = script.split("--> statement-breakpoint");
  for (const statement of statements.filter((text) => !text.startsWith("ALTER")))
    await shop.withDb((db) => db.execute(sql.raw(statement)));
}

test("a caption that was stored with its former search words is found, and its names are whole", async () => {
  const people = ["Tom Okafor", "Jr.", "Ivy"];
  const caption = { title: "St. Mary's", people, place: "Łódź", date: "1934", story: "" };
  await shop.withDb((db) =>
    db
      .update(photos)
      .set({ caption, captionWords: "st. mary's\ntom okafor\njr.\nłodz", captionYear: 1934 })
      .where(eq(photos.id, inCart)),
  );
  await migrateAgain("search-words");

  expect(await owner.data("GET", "/photos/history?search=St+Marys,+Lodz+1930s")).toMatchObject([
    { id: inCart, caption: { ...caption, people: ["Tom Okafor, Jr.", "Ivy"] } },
  ]);
});

async function linearTiff() {
  const picture = await decodePhoto(await smallPhoto());
  const dim = { ...picture, data: picture.data.map((level) => level / 2) };
  const samples = Uint16Array.from(dim.data, (level) => Math.round(65535 * toLinear(level)));
  const bytes = writeTiff({ ...dim, samples, channels: 3, photometric: PHOTOMETRIC.rgb });
  return { bytes, dim };
}

test("a stored TIFF that was read as linear light is still read so", async () => {
  const { bytes, dim } = await linearTiff();
  const id = await owner.restore({ bytes });
  await migrateAgain("lifted-scans");

  await owner.buy(id);
  // Outside the repairs, which were made before the migration, the download is the upload's reading.
  const sold = await resultPixels(owner, id);
  const unchanged = sold.data.filter((level, at) => level === dim.data[at]);
  expect(unchanged.length).toBeGreaterThan(dim.data.length / 2);
});

test("so is a stored proof, and only a proof that is surely withdrawn loses its pay", async () => {
  const admin = await shop.admin();
  const { bytes, dim } = await linearTiff();
  async function delivered() {
    const id = await owner.upload({ mode: "human" });
    const uploadId = await admin.sendToStorage(bytes, "proof.tif");
    await admin.succeed("POST", `/admin/restorations/${id}/upload-human-result`, { uploadId });
    return id;
  }
  const ids = [];
  for (let count = 0; count < 5; count++) ids.push(await delivered());
  const [standing, unknown, paid, deleted, withdrawn] = ids;
  await owner.data("DELETE", `/photos/restore/${deleted}`);
  const { restorationId } = artistEarnings;
  await shop.withDb(async (db) => {
    await db.update(proofs).set({ artistId: null }).where(eq(proofs.restorationId, unknown));
    await db.update(artistEarnings).set({ paidAt: new Date() }).where(eq(restorationId, paid));
    await db.delete(proofs).where(inArray(proofs.restorationId, [paid, withdrawn]));
  });
  await migrateAgain("proofs-from-before");

  const kept = await shop.withDb((db) => db.select().from(artistEarnings));
  expect(ids.filter((id) => kept.some((earning) => earning.restorationId === id))).toEqual([
    standing,
    unknown,
    paid,
    deleted,
  ]);
  await owner.buy(standing);
  const sold = await resultPixels(owner, standing, "human");
  expect(Buffer.from(sold.data).equals(dim.data)).toBe(true);
});
