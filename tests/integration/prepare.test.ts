import { readdir, readFile } from "node:fs/promises";
import { eq, sql } from "drizzle-orm";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { photos } from "@/db/schema";
import { boxCorners, turnQuad } from "@/lib/domain/prepare/geometry";
import { joinPieces } from "@/lib/imaging/engine/layout/tears/join-pieces";
import { encodePng } from "@/lib/imaging/pixels/raster";
import {
  drawnPdf,
  PAGE_SIZED_RECTANGLE,
  pictureUnderRectangles,
  wordyPng,
} from "../fixtures/files/costly";
import { tornPrint } from "../fixtures/shoebox";
import type { Client } from "../harness/client";
import { damagedPhoto, difference, sizeOf } from "../harness/photos";
import { Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

let shop: Shop;
beforeAll(async () => void (shop = await Shop.start()));
afterAll(() => shop.stop());

const LEFT = boxCorners(0, 0, 0.5, 1);
const RIGHT = boxCorners(0.5, 0.25, 1, 0.75);

it("gives an artist a crop's exact pixels, shows the crop, and keeps the upload", async () => {
  const customer = await shop.register();
  const bytes = await damagedPhoto(200, 120);
  const id = await customer.upload({
    bytes,
    mode: "human",
    cuts: JSON.stringify([turnQuad(RIGHT, 1)]),
  });

  const crop = await sharp(bytes)
    .extract({ left: 100, top: 30, width: 100, height: 60 })
    .png()
    .toBuffer();
  const expected = sharp(crop).rotate(90);
  const artist = await shop.admin();
  await artist.succeed("POST", `/artist/jobs/${id}/claim`);
  const prepared = await artist.bytes(`/artist/jobs/${id}/files/original`);
  expect(await sharp(prepared).raw().toBuffer()).toEqual(await expected.clone().raw().toBuffer());
  expect(await customer.data("GET", `/photos/restoration/${id}`)).toMatchObject({
    width: 60,
    height: 100,
    originalFileName: "photo.jpg",
  });
  for (const size of ["web", "thumb"]) {
    const copy = await customer.bytes(`/photos/original/${id}?size=${size}`);
    expect(await difference(copy, await expected.toBuffer())).toBeLessThan(6);
  }
  expect(await customer.bytes(`/photos/original/${id}?download=true`)).toEqual(bytes);
});

it("joins a torn print's pieces when asked, and refuses a join that makes no sense", async () => {
  const customer = await shop.register();
  const { scan, whole } = await tornPrint();
  const [{ cut, joins }] = await joinPieces(scan, [boxCorners(0.09, 0.125, 0.895, 0.87)]);
  const fields = { bytes: await encodePng(scan), mode: "human", cuts: JSON.stringify([cut]) };
  const id = await customer.upload({ ...fields, joins: JSON.stringify(joins) });

  const artist = await shop.admin();
  await artist.succeed("POST", `/artist/jobs/${id}/claim`);
  const prepared = await artist.bytes(`/artist/jobs/${id}/files/original`);
  expect(Math.abs((await sizeOf(prepared)).width - whole.width)).toBeLessThan(5);
  expect(await difference(prepared, await encodePng(whole))).toBeLessThan(8);

  for (const [change, reason] of [
    [{ seam: [] }, "A seam is 2 to"],
    [{ degrees: 90 }, "30 degrees at most"],
    [{ shift: { x: -2, y: 0 } }, "past the other side"],
  ] as const) {
    const wrong = JSON.stringify([{ ...joins[0], ...change }]);
    expect(JSON.stringify(await customer.tryUpload({ ...fields, joins: wrong }))).toContain(reason);
  }
});

it("makes each photo of a page once, however the request is repeated", async () => {
  const customer = await shop.register();
  const bytes = await damagedPhoto(200, 120);
  const request = {
    uploadId: await customer.sendToStorage(bytes, "page.jpg"),
    mode: "human",
    cuts: [LEFT, RIGHT],
  };
  const send = () => customer.data("POST", "/photos", request);
  const [first, ...twins] = await Promise.all([send(), send(), send()]);
  expect([...twins, await send()]).toEqual([first, first, first]);

  expect(await customer.data("GET", `/photos/batch/${first.id}`)).toMatchObject([
    { id: first.ids[0], originalFileName: "page-1.jpg", width: 100, height: 120 },
    { id: first.ids[1], originalFileName: "page-2.jpg", width: 100, height: 60 },
  ]);

  await customer.succeed("DELETE", `/photos/restore/${first.id}`);
  expect((await send()).ids).toEqual([first.ids[1]]);
  expect(await customer.data("GET", "/photos/history")).toHaveLength(1);
});

async function sendPage(customer: Client, fields: object = {}): Promise<string[]> {
  const bytes = await damagedPhoto(200, 120);
  const cuts = JSON.stringify([LEFT, RIGHT, RIGHT]);
  return (await customer.tryUpload({ bytes, name: "page-7.jpg", mode: "human", cuts, ...fields }))
    .data.ids;
}

const storedPages = (ids: string[]) =>
  ids.flatMap((id) => shop.storedFiles(`${id}/original-upload`));
const originalOf = async (customer: Client, id: string) =>
  sizeOf(await customer.bytes(`/photos/original/${id}?download=true`));

it("keeps a page only until one of its photos is deleted", async () => {
  const customer = await shop.register();
  const batchId = crypto.randomUUID();
  const [ids, others] = [
    await sendPage(customer, { batchId }),
    await sendPage(customer, { batchId }),
  ];
  expect(await originalOf(customer, ids[1])).toEqual({ width: 200, height: 120, format: "jpeg" });

  await customer.succeed("DELETE", `/photos/restore/${ids[0]}`);
  expect(storedPages(ids)).toEqual([]);
  expect(storedPages(others)).toHaveLength(3);
  expect(await originalOf(customer, ids[1])).toEqual({ width: 100, height: 60, format: "png" });
  expect(Object.keys(unzipSync(await customer.bytes("/account/export")))).toContain(
    "originals/page-7-2.png",
  );
});

it("finds the pages of a shop from before they were recorded, and drops those that lost a photo", async () => {
  const customer = await shop.register();
  const batchId = crypto.randomUUID();
  const [whole, broken] = [
    await sendPage(customer, { batchId }),
    await sendPage(customer, { batchId }),
  ];
  const crop = await customer.upload({
    name: "crop-2.jpg",
    mode: "human",
    cuts: JSON.stringify([LEFT]),
  });
  const name = (await readdir("db/migrations")).find((file) => file.endsWith("_album-pages.sql"));
  const backfill = (await readFile(`db/migrations/${name}`, "utf8"))
    .split("--> statement-breakpoint")
    .slice(-2);
  // Such a shop stored every cut.
  for (const page of storedPages(broken))
    await sharp(page)
      .resize(100, 60)
      .png()
      .toFile(page.replace(/upload$/, "prepared.png"));
  await shop.sweep(async (db) => {
    await db
      .update(photos)
      .set({ preparation: sql`preparation - 'pageId'` })
      .where(eq(photos.userId, customer.id));
    await db.delete(photos).where(eq(photos.id, broken[1]));
    for (const statement of backfill) await db.execute(sql.raw(statement));
  });

  await waitFor("the sweep", () => storedPages([broken[0], broken[2]]).length === 0);
  expect(await originalOf(customer, broken[2])).toMatchObject({ width: 100, format: "png" });
  expect(storedPages([...whole, crop])).toHaveLength(4);
  await customer.succeed("DELETE", `/photos/restore/${whole[2]}`);
  expect(storedPages(whole)).toEqual([]);
});

it("finds a batch by a deleted photo's id while any other remains, for its owner alone", async () => {
  const [customer, stranger] = [await shop.register(), await shop.register()];
  const [first, ...rest] = await sendPage(customer);
  await customer.succeed("DELETE", `/photos/restore/${first}`);
  expect(await customer.data("GET", `/photos/batch/${first}`)).toMatchObject(
    rest.map((id) => ({ id })),
  );
  expect((await stranger.call("GET", `/photos/batch/${first}`)).status).toBe(404);

  for (const id of rest) await customer.succeed("DELETE", `/photos/restore/${id}`);
  expect((await customer.call("GET", `/photos/batch/${first}`)).status).toBe(404);
});

it("withdraws an upload with its photos, also while they are being made, for its owner alone", async () => {
  const [customer, stranger] = [await shop.register(), await shop.register()];
  const send = (uploadId: string) =>
    customer.call("POST", "/photos", { uploadId, mode: "human", cuts: [LEFT, RIGHT] });
  const withdraw = (uploadId: string, caller = customer) =>
    caller.succeed("POST", "/uploads/withdraw", { uploadId });
  const bytes = await damagedPhoto(600, 400);
  const [arrived, underWay] = [
    await customer.sendToStorage(bytes),
    await customer.sendToStorage(bytes),
  ];

  const { ids } = (await send(arrived)).data;
  await withdraw(arrived, stranger);
  expect((await customer.data("GET", "/photos/allowance")).human).toEqual({
    limit: 10,
    remaining: 8,
  });
  await withdraw(arrived);
  expect(ids.flatMap((id: string) => shop.storedFiles(id))).toEqual([]);

  await Promise.all([send(underWay), withdraw(underWay)]);
  expect(await customer.data("GET", "/photos/history")).toEqual([]);
  expect((await send(underWay)).status).toBe(404);
});

it("takes none of a page that would pass the daily limit, and the upload can be tried again", async () => {
  // A shop of its own, because the other tests' drafts are still being written.
  const limited = await Shop.start({ DAILY_UNPAID_AI_LIMIT: "3" });
  onTestFinished(() => limited.stop());
  const customer = await limited.register();
  const uploadId = await customer.sendToStorage(await damagedPhoto(100, 80));
  const filesBefore = limited.storedFiles();
  const reply = await customer.call("POST", "/photos", {
    uploadId,
    cuts: [LEFT, RIGHT, LEFT, RIGHT],
  });
  expect(reply).toMatchObject({ status: 429, message: expect.stringContaining("limit of 3") });
  expect(limited.storedFiles()).toEqual(filesBefore);
  expect(await customer.data("GET", "/photos/history")).toEqual([]);
  expect(
    (await customer.data("POST", "/photos", { uploadId, cuts: [LEFT, RIGHT] })).ids,
  ).toHaveLength(2);
});

it("names what is wrong with a cut, and keeps the upload", async () => {
  const customer = await shop.register();
  const uploadId = await customer.sendToStorage(await damagedPhoto(200, 120));
  const refusals: [unknown, string][] = [
    [[], "1 to 42 cuts"],
    ["left half", "1 to 42 cuts"],
    [Array(43).fill(LEFT), "1 to 42 cuts"],
    [[LEFT.slice(1)], "four corners"],
    [[boxCorners(0, 0, 200, 120)], "fractions of the picture"],
    [[LEFT.toReversed()], "clockwise"],
    [[[LEFT[0], LEFT[2], LEFT[1], LEFT[3]]], "clockwise"],
    [[LEFT, boxCorners(0, 0, 0.05, 1)], "at least 16 pixels"],
    [[boxCorners(0, 0, 1e-9, 1e-9)], "at least 16 pixels"],
  ];
  for (const [cuts, cause] of refusals) {
    expect(await customer.call("POST", "/photos", { uploadId, cuts })).toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
  }
  expect((await customer.data("POST", "/photos", { uploadId, mode: "human" })).ids).toHaveLength(1);
});

it("gives an upright JPEG to edit a HEIC on, and cuts nothing by itself", async () => {
  const customer = await shop.register();
  const uploadId = await customer.sendToStorage(
    await readFile("tests/fixtures/heic/orientation-6.heic"),
    "phone.heic",
  );
  const { picture, width, height } = await customer.data("POST", "/uploads/inspect", { uploadId });
  const jpeg = Buffer.from(picture.replace("data:image/jpeg;base64,", ""), "base64");
  expect(await sizeOf(jpeg)).toEqual({ width, height, format: "jpeg" });
  expect(await customer.data("GET", "/photos/history")).toEqual([]);

  const { id } = await customer.data("POST", "/photos", { uploadId, mode: "human" });
  expect(await difference(jpeg, await customer.bytes(`/photos/original/${id}`))).toBeLessThan(1);
});

it("refuses to inspect a damaged file, naming it", async () => {
  const customer = await shop.register();
  const uploadId = await customer.sendToStorage(
    (await damagedPhoto(200, 120)).subarray(0, 900),
    "torn.jpg",
  );
  expect(await customer.call("POST", "/uploads/inspect", { uploadId })).toMatchObject({
    code: "file_refused",
    message: expect.stringContaining('"torn.jpg": This file is damaged'),
  });
  expect(shop.storedFiles(uploadId)).toEqual([]);
});

it("refuses a file that asks too much of its decoder, wherever it is sent", async () => {
  const customer = await shop.register();
  const pdf = await customer.sendToStorage(pictureUnderRectangles(), "layers.pdf");
  expect(await customer.call("POST", "/uploads/inspect", { uploadId: pdf })).toMatchObject({
    code: "file_refused",
    message: expect.stringContaining('"layers.pdf": This PDF holds too many shapes'),
  });
  const png = await customer.sendToStorage(await wordyPng(), "wordy.png");
  expect(await customer.call("POST", "/photos", { uploadId: png, mode: "ai" })).toMatchObject({
    code: "file_refused",
    message: expect.stringContaining('"wordy.png": This file needs far more memory'),
  });
});

it("decodes a costly upload once, whichever page is asked for and however often", async () => {
  const customer = await shop.register();
  const pdf = drawnPdf({ side: 100, pages: 2, drawing: PAGE_SIZED_RECTANGLE.repeat(600) });
  const uploadId = await customer.sendToStorage(pdf, "layers.pdf");
  const inspect = () => customer.call("POST", "/uploads/inspect", { uploadId, page: 2 });
  const replies = await Promise.all([inspect(), inspect()]);
  expect(replies.map(({ code }) => code).toSorted()).toEqual(["file_refused", "not_found"]);
});
