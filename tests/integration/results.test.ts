import { readFileSync, rmSync } from "node:fs";
import { eq, sql } from "drizzle-orm";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { resultVersions } from "@/db/schema";
import { AI_OPTIONS } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import type { Client } from "../harness/client";
import { ADDRESS, difference, sizeOf, smallPhoto } from "../harness/photos";
import { fullSizesStored } from "../harness/full-sizes";
import { Shop } from "../harness/shop";
import { changedPoints, isWithin, pixelsOf, resultPixels, studioAtRest } from "../harness/studio";
import { waitFor } from "../harness/wait";

const CHECK_OUT = "/payments/create-checkout-session";
const NEW_PREVIEWS = "/cart/new-previews";
let shop: Shop;

beforeAll(async () => {
  shop = await Shop.start();
});
afterAll(() => shop?.stop());

const fullSizesOf = (id: string) => shop.storedFiles(id).filter((file) => file.includes("-full."));
const changeVersions = (id: string, change: Partial<typeof resultVersions.$inferInsert>) =>
  shop.withDb((db) =>
    db.update(resultVersions).set(change).where(eq(resultVersions.restorationId, id)),
  );

/** Copies of the cracked example side by side. */
async function scratchedStrip(size: Size) {
  const tile = await sharp("public/example/before.jpg").resize({ height: size.height }).toBuffer();
  return sharp({ create: { ...size, channels: 3, background: "white" } })
    .composite([{ input: tile, tile: true }])
    .jpeg({ quality: 92 })
    .toBuffer();
}

test("full sizes start with the checkout, stay locked until it is paid, and are the engine's", async () => {
  const owner = await shop.register();
  const id = await owner.restore();
  expect(fullSizesOf(id)).toEqual([]);

  await owner.checkOut(id);
  await fullSizesStored(shop, id);
  expect(fullSizesOf(id)).toHaveLength(6);
  const locked = await owner.fetch("GET", `/photos/preview/${id}?format=png&download=true`);
  expect(locked.headers.get("content-disposition")).toContain("_watermarked.jpg");

  await owner.buy();
  const engine = await restorePhoto(await smallPhoto(), { formats: ["png"] });
  for (const [option, { files }] of Object.entries(engine.options)) {
    const sold = await owner.bytes(`/photos/preview/${id}?option=${option}&format=png`);
    expect(sold.equals(files.png), option).toBe(true);
  }
});

test("those of a checkout that was left go after a day, and are made again if she comes back", async () => {
  const owner = await shop.register();
  const [left, bought] = [await owner.restore(), await owner.restore()];
  await owner.buy(bought);
  await owner.checkOut(left);
  await Promise.all([left, bought].map((each) => fullSizesStored(shop, each)));
  await shop.sweep(async (db) => {
    const { unboughtSince } = resultVersions;
    await db
      .update(resultVersions)
      .set({ unboughtSince: sql`${unboughtSince} - interval '2 days'` });
  });

  await waitFor("the files to go", () => fullSizesOf(left).length === 0);
  expect(fullSizesOf(bought)).toHaveLength(6);
  await owner.buy();
  expect(await sizeOf(await owner.bytes(`/photos/preview/${left}`))).toMatchObject({ width: 160 });
});

test("a preview that other models rendered is renewed, with its edits and prints, before it is sold", async () => {
  const owner = await shop.register();
  const id = await owner.restore({ name: "Rose.jpg" });
  await owner.data("PATCH", `/studio/${id}/touch-up`, { turns: 1 });
  await owner.data("POST", "/cart/add", { restorationId: id });
  const print = { restorationId: id, productSku: "GLOBAL-PHO-4X6", copies: 1, ...ADDRESS };
  await owner.data("POST", "/cart/print", print);
  await changeVersions(id, { models: "those of an earlier release" });

  expect(await owner.checkOutAfterRenewal()).toMatchObject({
    status: 409,
    code: "preview_renewed",
    message: expect.stringContaining("Rose.jpg"),
  });
  expect(await owner.data("GET", NEW_PREVIEWS)).toEqual([id]);
  await owner.call("DELETE", `${NEW_PREVIEWS}/${id}`);
  expect(await studioAtRest(owner, id)).toMatchObject({
    version: 3,
    touchUp: { edits: { turns: 1 } },
  });
  expect((await owner.data("GET", "/cart")).printItems[0].isEarlierVersion).toBe(false);
  const preview = await owner.bytes(`/photos/preview/${id}?size=web`);
  expect(await sizeOf(preview)).toMatchObject({ width: 120, height: 160 });

  await owner.buy();
  await fullSizesStored(shop, id);
  await changeVersions(id, { models: "those of an earlier release" });
  await owner.data("POST", "/cart/print", print);
  expect((await owner.call("POST", CHECK_OUT)).success, "what is bought stays as it is").toBe(true);
  expect(await sizeOf(await owner.bytes(`/photos/preview/${id}`))).toMatchObject({ width: 120 });
});

test("a renewed photo without edits is still touched up from the engine's own work", async () => {
  const owner = await shop.register();
  const id = await owner.restore();
  await changeVersions(id, { models: "those of an earlier release" });
  await owner.data("POST", "/cart/add", { restorationId: id });
  // Two windows, both closed before the new preview is ready.
  const unseen = await Promise.all([1, 2].map(() => owner.fetch("POST", CHECK_OUT)));
  expect(unseen.map(({ headers }) => headers.get("retry-after"))).toEqual(["5", "5"]);
  await waitFor("the renewal", async () => (await studioAtRest(owner, id)).version === 2);
  for (const answer of ["may be lost", "comes again"])
    expect((await owner.call("POST", CHECK_OUT)).code, answer).toBe("preview_renewed");
  await owner.call("DELETE", `${NEW_PREVIEWS}/${id}`);

  await owner.buy();
  const sold = await resultPixels(owner, id);
  await owner.data("PATCH", `/studio/${id}/touch-up`, { warmth: 30 });
  expect(changedPoints(sold, await resultPixels(owner, id))).toEqual([]);
  expect((await studioAtRest(owner, id)).version).toBe(3);
});

describe("a scan that is larger than its preview", () => {
  const SIZE = { width: 3000, height: 400 };
  const MEND: Stroke = { id: "mend", brush: "mend", radius: 20, points: [[900, 70]] };
  let owner: Client;
  let id: string;
  let upload: Buffer;
  const webCopy = (option: string) =>
    owner.fetch("GET", `/photos/preview/${id}?option=${option}&size=web`);

  beforeAll(async () => {
    owner = await shop.register();
    upload = await scratchedStrip(SIZE);
    id = await owner.restore({ bytes: upload });
  });

  test("is mended at full size only when that is wanted, and sold as it was previewed", async () => {
    expect(shop.storedFiles(`${id}/v1/repairs.png`)).toEqual([]);
    await owner.data("PATCH", `/studio/${id}/touch-up`, { addStrokes: [MEND], warmth: 40 });
    const previews = AI_OPTIONS.map((option) =>
      readFileSync(shop.storedFiles(`${id}/v2/${option}-web.jpg`)[0]),
    );
    expect(await sizeOf(previews[0])).toMatchObject({ width: 1200 });

    await owner.buy(id);
    for (const [at, option] of AI_OPTIONS.entries()) {
      const sold = await owner.bytes(`/photos/preview/${id}?option=${option}`);
      const { resultSizes } = await owner.data("GET", `/photos/restoration/${id}`);
      expect(await sizeOf(sold)).toMatchObject(resultSizes[option]);
      const reduced = await sharp(sold).resize(1200).png().toBuffer();
      expect(await difference(reduced, previews[at]), option).toBeLessThan(2.5);
    }
    expect(await difference(upload, previews[1])).toBeGreaterThan(5);
  });

  test("then has a sharper web copy, and keeps its repair through later touch-ups", async () => {
    await fullSizesStored(shop, id);
    const sharper = new Uint8Array(await (await webCopy("option2")).arrayBuffer());
    expect(await sizeOf(sharper)).toMatchObject({ width: 2048 });

    const mended = await resultPixels(owner, id);
    // Without this the filler cannot run again, as it must not.
    rmSync(shop.storedFiles(`${id}/v1/certainty.png`)[0]);
    const { touchUp } = await owner.data("PATCH", `/studio/${id}/touch-up`, {
      removeStrokes: [MEND],
    });
    expect(touchUp).toMatchObject({ status: "applying", draft: 3 });
    const plain = await resultPixels(owner, id);
    expect(changedPoints(plain, mended).every(isWithin([900, 70], MEND.radius))).toBe(true);

    const engine = await restorePhoto(upload, { formats: ["png"] });
    expect(engine.report.repair.share).toBeGreaterThan(0.001);
    expect(changedPoints(plain, await pixelsOf(engine.options.option1.files.png))).toEqual([]);
  });
});
