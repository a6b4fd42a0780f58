import ExifReader from "exifreader";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { ArtistJob } from "@/lib/domain/replies/artist";
import type { Client } from "../harness/client";
import { ADDRESS, damagedPhoto, difference, sizeOf, smallPhoto } from "../harness/photos";
import { Shop } from "../harness/shop";
import {
  changedPoints,
  correlation,
  markOn,
  pixelsOf,
  resultPixels,
  studioAtRest,
} from "../harness/studio";
import { asGenerated } from "../fakes/generated-picture";
import { readPicture } from "../fixtures/pictures";
import { waitFor } from "../harness/wait";

const SIDE = 320;
const CROP = { left: 0.25, top: 0.5, width: 0.5, height: 0.25 };
const CROPPED = { left: 80, top: 160, width: 160, height: 80 };
let shop: Shop;
let owner: Client;
let upload: Buffer;

async function edit(id: string, change: object) {
  await owner.data("PATCH", `/studio/${id}/touch-up`, change);
  return studioAtRest(owner, id);
}
const preview = (id: string, query = "") =>
  owner.bytes(`/photos/preview/${id}?option=option2&size=web${query}`);
const cutAndTurned = (file: Uint8Array) => sharp(file).extract(CROPPED).rotate(90).png().toBuffer();

beforeAll(async () => {
  shop = await Shop.start();
  owner = await shop.register();
  upload = await damagedPhoto(SIDE, SIDE);
});

afterAll(() => shop.stop());

test("a crop of an unpaid photo shows nothing but the same watermarked pixels", async () => {
  const id = await owner.restore({ bytes: upload });
  const whole = await preview(id);
  await owner.data("PATCH", `/studio/${id}/touch-up`, { crop: CROP, turns: 1 });
  expect(await sizeOf(await preview(id))).toMatchObject({ width: 80, height: 160 });
  await studioAtRest(owner, id);

  expect(await difference(await preview(id), await cutAndTurned(whole))).toBeLessThan(4);
  expect(await difference(await preview(id, "&whole=true"), whole)).toBeLessThan(1);
  const before = await owner.bytes(`/photos/original/${id}?framed=true`);
  expect(await difference(before, await cutAndTurned(upload))).toBeLessThan(6);
});

test("adjustments reach the download, spare option1's pixels and can be undone", async () => {
  const id = await owner.restore({ bytes: upload });
  await owner.buy(id);
  const [repaired, restored] = [
    await owner.bytes(`/photos/preview/${id}?format=png`),
    await resultPixels(owner, id, "option2"),
  ];

  await edit(id, { crop: CROP, turns: 1, tone: "neutral", brightness: 40 });
  expect(
    changedPoints(await pixelsOf(await cutAndTurned(repaired)), await resultPixels(owner, id)),
  ).toEqual([]);
  const { data } = await resultPixels(owner, id, "option2");
  expect(data.every((level, at) => level === data[at - (at % 3)])).toBe(true);
  expect(await resultPixels(owner, id, "option3")).toMatchObject({ width: 320, height: 640 });

  await edit(id, { crop: null, turns: 0, tone: "own", brightness: 0 });
  expect(changedPoints(restored, await resultPixels(owner, id, "option2"))).toEqual([]);
  expect(await resultPixels(owner, id, "option3")).toMatchObject({ width: 1280, height: 1280 });
  expect(
    await owner.call("PATCH", `/studio/${id}/touch-up`, { crop: { ...CROP, left: 0.9 } }),
  ).toMatchObject({ status: 400, message: "The crop must lie on the photo" });
});

test("a face is shown small and clean, at one place whatever the edits", async () => {
  const id = await owner.restore({ bytes: upload });
  const face = () => owner.bytes(`/studio/${id}/faces/1`);
  const first = await face();
  expect(await sizeOf(first)).toMatchObject({ width: SIDE / 4, height: SIDE / 4 });
  await edit(id, { crop: CROP });
  expect(await difference(await face(), first)).toBeLessThan(1);

  const [{ left, top, width, height }] = (await owner.data("GET", `/photos/restoration/${id}`))
    .report.faces;
  const points = [left, left + width].map((x) => [x * SIDE, (top + height / 2) * SIDE]);
  const strokes = [{ brush: "copy", radius: 16, points, source: [60, 250] }];
  await edit(id, { strokes });
  const unpaid = await face();
  await edit(id, { strokes: [] });
  await owner.buy(id);
  expect(await difference(await face(), first)).toBeLessThan(1);

  await edit(id, { strokes });
  const letters = await markOn(unpaid, await face());
  expect(
    letters.filter((level) => Math.abs(level) > 15).length,
    "what is copied into it keeps its watermark",
  ).toBeGreaterThan(20);
  expect((await owner.fetch("GET", `/studio/${id}/faces/5`)).status).toBe(404);
});

test("a print that names no crop keeps the head, wherever her crop has put it", async () => {
  const id = await owner.restore({ bytes: upload });
  await owner.data("POST", "/cart/add", { restorationId: id });
  const print = { restorationId: id, productSku: "GLOBAL-CFP-8X10", copies: 1, ...ADDRESS };
  const addPrint = (framing = {}) => owner.data("POST", "/cart/print", { ...print, ...framing });
  const square = await addPrint();
  expect(square).toMatchObject({ fit: "border", latestPicture: { heads: expect.any(Object) } });
  const chosen = await addPrint({ cropPosition: 1 });

  const upright = { left: 1 / 6, top: 0, width: 2 / 3, height: 1 };
  await edit(id, { crop: upright });
  const fromTheTop = { fit: "crop", cropPosition: 0 };
  expect(await addPrint()).toMatchObject(fromTheTop);
  expect(
    await owner.data("PUT", `/cart/print/${square.id}`, { usesLatestVersion: true }),
  ).toMatchObject(fromTheTop);

  // The same shape, but with the head at the bottom, where a print is shortened.
  const { heads } = square.latestPicture;
  const height = heads.top + 0.85 * heads.height;
  const width = (2 / 3) * height;
  await edit(id, { crop: { left: (1 - width) / 2, top: 0, width, height } });
  expect(await addPrint()).toMatchObject({ fit: "border" });
  expect((await owner.data("GET", "/cart")).printItems).toContainEqual(
    expect.objectContaining({ id: chosen.id, fit: "crop", cropPosition: 1 }),
  );
  await owner.data("DELETE", "/cart");
});

test("a picture and its negative never share a watermark", async () => {
  const id = await owner.restore({ bytes: upload });
  await owner.buy(id);
  const mark = async () =>
    (await markOn(await preview(id, "&watermark=true"), await preview(id))).map(Math.abs);
  const positive = await mark();
  await edit(id, { isNegative: true });
  expect(correlation(positive, await mark())).toBeLessThan(0.3);
});

test("a ZIP holds the chosen version, unless all are asked for", async () => {
  const id = await owner.restore({ bytes: upload, name: "mother.jpg" });
  await owner.buy(id);
  const names = async (query = "") =>
    Object.keys(unzipSync(await owner.bytes(`/photos/batch/${id}/zip${query}`)));
  expect(await names()).toEqual(["mother_restored.jpg"]);
  await owner.succeed("PUT", `/studio/${id}/choice`, { option: "option3" });
  expect(await names()).toEqual(["mother_enhanced.jpg"]);
  expect(await names("?versions=all")).toHaveLength(3);
  expect(await owner.call("PUT", `/studio/${id}/choice`, { option: "colour" })).toMatchObject({
    status: 400,
  });
});

test("downloads keep the scan's dpi, date and caption, and never its location", async () => {
  const bytes = await sharp(upload)
    .withDensity(600)
    .withExif({
      IFD0: { ImageDescription: "At the lake" },
      IFD2: { DateTimeOriginal: "1961:06:04 12:00:00" },
      IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" },
    })
    .jpeg()
    .toBuffer();
  const id = await owner.restore({ bytes });
  await owner.buy(id);
  for (const [query, dpi] of [
    ["option=option1&format=png", 600],
    ["option=option3", 2400],
  ] as const) {
    const file = Buffer.from(await owner.bytes(`/photos/preview/${id}?${query}`));
    expect((await sharp(file).metadata()).density).toBe(dpi);
    const tags = ExifReader.load(file, { expanded: true }).exif!;
    expect(tags.ImageDescription?.description).toBe("At the lake");
    expect(tags.DateTimeOriginal?.description).toBe("1961:06:04 12:00:00");
    expect(tags.GPSLatitude).toBeUndefined();
  }
});

test("the artist gets the customer's marks and reference photo, and can start from a generated picture", async () => {
  const [id, admin] = [await owner.restore({ bytes: upload }), await shop.admin()];
  const referenceUploadId = await owner.sendToStorage(await smallPhoto());
  const job = await owner.data("POST", `/studio/${id}/artist`, {
    spots: [[0.5, 0.5]],
    referenceUploadId,
  });
  expect((await studioAtRest(owner, id)).handedOverIds).toEqual([id]);

  await admin.data("POST", `/artist/jobs/${job.id}/claim`);
  const fileOf = (name: string) => admin.bytes(`/artist/jobs/${job.id}/files/${name}`);
  expect(await difference(await fileOf("reference"), await smallPhoto())).toBeLessThan(5);
  const { data } = await sharp(await fileOf("marked"))
    .extract({ left: 172, top: 160, width: 1, height: 1 })
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(data[0] - data[1]).toBeGreaterThan(80);

  const drafted = () =>
    waitFor("the engine's repair", async () =>
      (await admin.data("GET", "/artist/jobs")).mine.find(
        (mine: ArtistJob) => mine.draftStatus === "ready",
      ),
    );
  await drafted();
  const unguided = await fileOf("option1");
  await admin.succeed("POST", `/artist/jobs/${job.id}/guide`, {
    uploadId: await admin.sendToStorage(await asGenerated(await readPicture("astronaut"))),
  });
  expect(await drafted()).toMatchObject({
    hasRebuiltDraft: true,
    draftNote: expect.stringContaining("Rebuilt by AI"),
  });
  expect(await fileOf("option1")).toEqual(unguided);
  expect((await sizeOf(await fileOf("rebuilt"))).height).toBe(2400);
});
