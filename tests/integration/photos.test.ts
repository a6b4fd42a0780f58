import { rmSync, writeFileSync } from "node:fs";
import { parse as parseDisposition } from "content-disposition";
import { eq } from "drizzle-orm";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderRemovals, mails, photos } from "@/db/schema";
import { ago, DAY } from "@/lib/domain/time";
import { slowPhoto } from "@/tests/harness/photos";
import { customerFiles } from "../fixtures/customer-files";
import type { Client } from "../harness/client";
import { fullSizesStored } from "../harness/full-sizes";
import { damagedPhoto, difference, sizeOf, smallPhoto } from "../harness/photos";
import { PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

let shop: Shop;
let customer: Client;

beforeAll(async () => {
  shop = await Shop.start({
    OPEN_ARTIST_JOB_LIMIT: "500",
    DAILY_UNPAID_AI_LIMIT: "4",
    UNPAID_RETENTION_DAYS: "30",
  });
  customer = await shop.register();
});
afterAll(() => shop?.stop());

describe("uploading", () => {
  test("every kind of file that customers bring is accepted upright, or refused by name", async () => {
    for (const { name, bytes, expected } of await customerFiles()) {
      const reply = await customer.tryUpload({ bytes, name, mode: "human" });
      if ("refusal" in expected) {
        expect(reply, name).toMatchObject({
          status: 400,
          code: "file_refused",
          message: expect.stringMatching(expected.refusal),
        });
        expect(reply.message).toContain(`"${name}"`);
      } else {
        expect(
          await customer.data("GET", `/photos/restoration/${reply.data.id}`),
          name,
        ).toMatchObject(expected);
      }
    }
  });

  test.each(["Großmutter & 祖母 👵.JPG", `Ann's "best" day.jpeg`])(
    "the name %s is kept for the download",
    async (name) => {
      const bytes = await smallPhoto();
      const { id } = await customer.data("POST", "/photos", {
        mode: "human",
        uploadId: await customer.sendToStorage(bytes, name),
      });
      const response = await customer.fetch("GET", `/photos/original/${id}?download=true`);
      expect(
        parseDisposition(response.headers.get("content-disposition")!).parameters.filename,
      ).toBe(name);
      expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true);
    },
  );

  test("neither the web copy nor the artist's copy of the original carries metadata", async () => {
    const bytes = await sharp(await smallPhoto())
      .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" } })
      .toBuffer();
    const id = await customer.upload({ bytes, mode: "human" });
    const artist = await shop.admin();
    await artist.data("POST", `/artist/jobs/${id}/claim`);

    for (const path of [`/photos/original/${id}`, `/artist/jobs/${id}/files/original`])
      expect((await sharp(await artist.bytes(path)).metadata()).exif, path).toBeUndefined();
  });

  test("a JPEG may be 10 MB, and a TIFF more", async () => {
    const padded = (bytes: Buffer) => Buffer.concat([bytes, Buffer.alloc(11 * 1024 * 1024)]);
    const refused = await customer.tryUpload({
      bytes: padded(await smallPhoto()),
      name: "big.jpg",
    });
    expect(refused).toMatchObject({
      status: 413,
      message: expect.stringMatching(/"big.jpg".*limit of 10 MB/),
    });
    const tiff = await sharp(await smallPhoto())
      .tiff()
      .toBuffer();
    expect((await customer.tryUpload({ bytes: padded(tiff), mode: "human" })).status).toBe(201);
    expect(
      (await customer.call("POST", "/uploads", { fileName: "huge.tif", size: 60e6 })).message,
    ).toMatch(/limit of 50 MB/);
  });

  test("a note may be 500 characters, line breaks included", async () => {
    const note = "line\n".repeat(99) + "final";
    const id = await customer.upload({ mode: "human", restorationNote: note });
    expect((await customer.data("GET", `/photos/restoration/${id}`)).restorationNote).toBe(note);
    expect(
      (await customer.tryUpload({ mode: "human", restorationNote: `${note}!` })).message,
    ).toMatch(/at most 500/);
  });

  test("a request sent again, even at once, makes one photo", async () => {
    const uploadId = await customer.sendToStorage(await smallPhoto());
    const send = async () =>
      (await customer.data("POST", "/photos", { mode: "human", uploadId })).id;
    expect(new Set([...(await Promise.all([send(), send(), send()])), await send()]).size).toBe(1);
    expect(shop.storedFiles(uploadId)).toEqual([]);

    const keyed = () => customer.upload({ mode: "human", headers: { "Idempotency-Key": "one" } });
    expect(await keyed()).toBe(await keyed());
  });

  test("another customer's upload cannot be used", async () => {
    const uploadId = await customer.sendToStorage(await smallPhoto());
    const other = await shop.register();

    expect((await other.call("POST", "/photos", { uploadId })).status).toBe(404);
    expect((await customer.call("POST", "/photos", { uploadId, mode: "human" })).status).toBe(201);
  });

  test("unpaid AI restorations are limited per day, and only paying makes room", async () => {
    const eager = await shop.register();
    const replies = await Promise.all(Array.from({ length: 6 }, () => eager.tryUpload()));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 429, 429]);
    const ids = replies.flatMap(({ data }) => data?.id ?? []);
    for (const id of ids) await eager.jobEnd(id);
    await eager.succeed("DELETE", `/photos/restore/${ids[1]}`);
    expect((await eager.tryUpload()).status).toBe(429);
    await eager.buy(ids[0]);
    expect((await eager.tryUpload()).status).toBe(201);
  });
});

describe("a restored photo", () => {
  let owner: Client;
  let id: string;
  let events: string;

  beforeAll(async () => {
    owner = await shop.register();
    id = await owner.upload({ bytes: await damagedPhoto(1400, 400), name: "farm.jpg" });
    events = (await owner.bytes(`/photos/events?ids=${id}`)).toString();
  });

  test("reported rising progress and then completion over the event stream", () => {
    const progress = [...events.matchAll(/event: job_progress_update\ndata: (.*)/g)].map(
      ([, data]) => JSON.parse(data).progress,
    );
    expect(progress.length).toBeGreaterThan(1);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(events).toContain(
      `event: job_status_update\ndata: {"jobId":"${id}","status":"completed","error":null}`,
    );
  });

  test("is the same small watermarked file whatever is asked, until it is paid for", async () => {
    const path = `/photos/preview/${id}?option=option3`;
    const preview = await owner.bytes(path);
    expect(await sizeOf(preview)).toMatchObject({ width: 1200, format: "jpeg" });
    for (const query of [
      "watermark=false",
      "format=png",
      "format=original",
      "size=web",
      "size=full&download=true",
      "isPaid=true&state=1p",
    ]) {
      const response = await owner.fetch("GET", `${path}&${query}`, undefined, {
        Range: "bytes=0-",
        "X-Paid": "true",
      });
      expect(Buffer.from(await response.arrayBuffer()).equals(preview), query).toBe(true);
      expect(response.headers.get("content-disposition")).toContain(
        "farm_enhanced_watermarked.jpg",
      );
    }
    const thumbnail = await owner.bytes(`${path}&size=thumb`);
    const etag = (await owner.fetch("HEAD", path)).headers.get("etag")!;
    expect((await owner.fetch("GET", path, undefined, { "If-None-Match": etag })).status).toBe(304);

    await owner.buy(id);
    const full = await owner.bytes(path);
    expect(await sizeOf(full)).toEqual({ width: 2800, height: 800, format: "jpeg" });
    expect(await difference(full, preview)).toBeGreaterThan(1);
    expect(await difference(thumbnail, preview)).toBeLessThan(await difference(thumbnail, full));
    expect((await owner.bytes(`${path}&watermark=true`)).equals(preview)).toBe(true);
    expect((await owner.fetch("HEAD", path, undefined, { "If-None-Match": etag })).status).toBe(
      200,
    );
    expect(await sizeOf(await owner.bytes(`/photos/preview/${id}?format=png`))).toEqual({
      width: 1400,
      height: 400,
      format: "png",
    });
  });

  test("is deleted with every file, while its order stays", async () => {
    // A job that is still at work removes its last file itself, a moment later.
    await fullSizesStored(shop, id);
    expect(shop.storedFiles(id).length).toBeGreaterThan(20);
    await owner.succeed("DELETE", `/photos/restore/${id}`);
    expect(shop.storedFiles(id)).toEqual([]);
    expect(await owner.data("GET", "/orders")).toMatchObject([
      { total: 19.99, lines: [{ restorationId: null }] },
    ]);
  });
});

test("another customer who uses the same batch id sees only their own photo", async () => {
  const batchId = crypto.randomUUID();
  await customer.upload({ batchId, mode: "human" });
  const other = await shop.register();
  const id = await other.upload({ batchId, mode: "human" });
  expect(await other.data("GET", `/photos/batch/${id}`)).toMatchObject([{ id }]);
});

test("after kill -9 in mid-job the next start finishes it, and a failed job spares its batch", async () => {
  const owner = await shop.register();
  const batchId = crypto.randomUUID();
  const large = await owner.upload({ ...(await slowPhoto()), batchId });
  const others = [
    await owner.upload({ batchId }),
    await owner.upload({ batchId }),
    await owner.upload({ batchId }),
  ];
  await waitFor(
    "the job to be under way",
    async () => (await owner.data("GET", `/photos/status/${large}`)).progress > 0,
  );
  expect((await owner.call("DELETE", `/photos/restore/${large}`)).status).toBe(409);

  const [corrupted, missing, healthy] = others;
  const [corruptedFile, missingFile] = [corrupted, missing].map(
    (id) => shop.storedFiles(`${id}/original-upload`)[0],
  );
  await shop.restart(async (db) => {
    expect(await db.select().from(photos).where(eq(photos.id, large))).toMatchObject([
      { status: "processing" },
    ]);
    writeFileSync(corruptedFile, "no longer a photo");
    rmSync(missingFile);
  });

  expect(await owner.jobEnd(large)).toMatchObject({ status: "completed", progress: 100 });
  expect(await owner.jobEnd(healthy)).toMatchObject({ status: "completed" });
  // The file was whole when it arrived, so the customer is not blamed.
  expect(await owner.jobEnd(corrupted)).toMatchObject({
    status: "error",
    error: expect.stringMatching(/on our side/),
  });
  expect(await owner.jobEnd(missing)).toMatchObject({
    status: "error",
    error: expect.stringMatching(/on our side/),
  });
  expect((await owner.call("POST", "/cart/add", { restorationId: missing })).code).toBe(
    "not_ready",
  );

  writeFileSync(missingFile, await smallPhoto());
  await owner.data("POST", `/photos/retry/${missing}`);
  expect(await owner.jobEnd(missing)).toMatchObject({ status: "completed", error: null });
});

describe("the sweep removes", () => {
  let owner: Client;
  let ids: Record<"abandoned" | "late" | "contested" | "paid" | "unpaid", string>;

  async function uploadAfterLeaving() {
    const leaver = await shop.register();
    const sent = await leaver.sendToStorage(await smallPhoto());
    const { url, uploadId } = await leaver.data("POST", "/uploads", { fileName: "late.jpg" });
    await leaver.data("DELETE", "/account", { confirmation: PASSWORD });
    await fetch(shop.url + url, { method: "PUT", body: "A slow transfer" });
    expect([shop.storedFiles(sent).length, shop.storedFiles(uploadId).length]).toEqual([0, 1]);
    return uploadId;
  }

  async function deliverTwiceAtOnce() {
    const [admin, id] = await Promise.all([shop.admin(), customer.upload({ mode: "human" })]);
    const proof = await damagedPhoto(800, 600);
    const uploadIds = [await admin.sendToStorage(proof), await admin.sendToStorage(proof)];
    const deliver = (uploadId: string) =>
      admin.call("POST", `/admin/restorations/${id}/upload-human-result`, { uploadId });
    const replies = await Promise.all(uploadIds.map(deliver));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    return id;
  }

  beforeAll(async () => {
    owner = await shop.register();
    ids = {
      abandoned: await owner.sendToStorage(await smallPhoto()),
      late: await uploadAfterLeaving(),
      contested: await deliverTwiceAtOnce(),
      paid: await owner.restore(),
      unpaid: await owner.restore({ name: "forgotten.jpg" }),
    };
    await owner.buy(ids.paid);
    await shop.sweep(async (db) => {
      await db
        .update(photos)
        .set({ createdAt: ago(40 * DAY) })
        .where(eq(photos.userId, owner.id));
      await db.update(folderRemovals).set({ dueAt: ago(1) });
    });
  });

  test.each(["abandoned", "late"] as const)("an upload that was %s", async (kind) => {
    await waitFor("the upload to go", () => shop.storedFiles(ids[kind]).length === 0);
  });

  test("a proof that lost a race", async () => {
    const proofs = () =>
      shop.storedFiles(`${ids.contested}/v`).filter((file) => file.endsWith("human-upload"));
    const { version } = await customer.data("GET", `/photos/restoration/${ids.contested}`);

    await waitFor("the proof to go", () => proofs().length === 1);
    expect(proofs()[0]).toContain(`/v${version}/`);
  });

  test("old unpaid photos, a week after a warning", async () => {
    const remaining = async () =>
      (await owner.data("GET", "/photos/history")).map(({ id }: { id: string }) => id);
    await waitFor("the warning", () =>
      shop.log.includes(`Mail to ${owner.email}: Your unpaid photos`),
    );
    expect(await remaining()).toHaveLength(2);

    await shop.sweep((db) => db.update(mails).set({ sentAt: ago(8 * DAY) }));
    await waitFor("the photo to go", () => shop.storedFiles(ids.unpaid).length === 0);
    expect(await remaining()).toEqual([ids.paid]);
  });
});
