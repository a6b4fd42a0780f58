import { eq } from "drizzle-orm";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderRemovals, photos, touchUps } from "@/db/schema";
import { boxCorners } from "@/lib/domain/prepare/geometry";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { PRINT_FITS } from "@/lib/domain/prints/layout";
import { NO_EDITS, type Point, type Stroke } from "@/lib/domain/studio/edits";
import { resize, toSharp } from "@/lib/imaging/pixels/raster";
import { encodeForWeb } from "@/lib/imaging/previews/web-copy";
import { makePrintFile } from "@/lib/imaging/print-file";
import { cutCloseUp } from "@/lib/imaging/studio/views";
import { FakeProdigi } from "../fakes/prodigi";
import { FakeStripe } from "../fakes/stripe";
import type { Client } from "../harness/client";
import { ADDRESS, damagedPhoto, difference, sizeOf, smallPhoto } from "../harness/photos";
import { Shop } from "../harness/shop";
import {
  blotStrength,
  changedPoints,
  colourAt,
  correlation,
  isWithin,
  markOn,
  pixelsOf,
  resultPixels,
  SIZE,
  SPOT,
  spottedPhoto,
  studioAtRest,
} from "../harness/studio";
import { waitFor } from "../harness/wait";

const MEND: Stroke = { brush: "mend", radius: 13, points: [SPOT.centre] };
const SKU = "GLOBAL-PHO-4X6";
const FRAMING = { fit: PRINT_FITS[0], cropPosition: 0.5 };
const [stripe, lab] = [new FakeStripe(), new FakeProdigi()];
let shop: Shop;

beforeAll(async () => {
  await Promise.all([stripe.start(), lab.start()]);
  shop = await Shop.start({ ...stripe.variables, ...lab.variables });
});

afterAll(async () => {
  await shop.stop();
  stripe.stop();
  lab.stop();
});

/** Pays for the cart with these photos added, and gives a way to refund that payment. */
async function pay(client: Client, ...ids: string[]) {
  const { sessionId, order } = await client.checkOut(...ids);
  const paymentId = stripe.pay(sessionId);
  await client.data("POST", "/payments/confirm", { sessionId });
  async function refund(cents = Math.round(order.total * 100)) {
    await stripe.sendEvent(shop.url, "refund.created", {
      object: "refund",
      ...stripe.refund(paymentId, cents),
    });
  }
  return { order, refund };
}

describe("touching up", () => {
  let owner: Client;
  let id: string;
  const touchUp = (change: object) => owner.call("PATCH", `/studio/${id}/touch-up`, change);
  const storedVersions = () =>
    shop
      .storedFiles(id)
      .flatMap((file) => /\/v(\d+)\/option1-web\.jpg$/.exec(file)?.[1] ?? [])
      .map(Number);

  beforeAll(async () => {
    owner = await shop.register();
    id = await owner.restore({ bytes: await spottedPhoto(), name: "spotted.png" });
  });

  test("an unpaid photo shows the stroke at once, and only under its watermark", async () => {
    const { data } = await touchUp({ strokes: [MEND] });
    expect(data).toMatchObject({ version: 2, touchUp: { status: "applied", draft: null } });
    const draft = await owner.fetch("GET", `/photos/preview/${id}?size=web`);
    expect(draft.headers.get("content-disposition")).toContain("_watermarked");
    const shown = await pixelsOf(new Uint8Array(await draft.arrayBuffer()));

    const download = await owner.fetch("GET", `/photos/preview/${id}?format=png&download=true`);
    expect(download.headers.get("content-disposition")).toContain("_watermarked.jpg");
    const green = (SPOT.centre[1] * SIZE.width + SPOT.centre[0]) * 3 + 1;
    expect(shown.data[green] - shown.data[green - 1]).toBeLessThan(20);
  });

  test("bad edits are refused by name and change nothing", async () => {
    const refusals: [object, string][] = [
      [{ strokes: Array(201).fill(MEND) }, "at most 200 brush strokes"],
      [{ strokes: [{ ...MEND, radius: 15 }] }, "radius can be at most 14 pixels"],
      [{ strokes: [{ ...MEND, points: [[1, "2"]] }] }, "A coordinate must be a number"],
      [{ strokes: [{ ...MEND, brush: "copy" }] }, "A Copy stroke needs a source"],
      [{ colourStrength: 101 }, "colourStrength must be a whole number from 0 to 100"],
      [{ isBackdropEvened: true }, "no plain, blotchy backdrop"],
      [{ rebuildId: crypto.randomUUID() }, "one of this photo's tries"],
    ];
    for (const [change, message] of refusals)
      expect((await touchUp(change)).message).toContain(message);
    const studio = await studioAtRest(owner, id);
    expect(studio.touchUp.edits).toEqual({ ...NO_EDITS, strokes: [MEND] });
    expect(studio.hosted).toBeNull();
    expect((await owner.call("POST", `/studio/${id}/hosted`, { tool: "rebuild" })).status).toBe(
      409,
    );
  });

  test("two windows keep each other's strokes, and a repeat adds none", async () => {
    const [first, second] = ["first", "second"].map((name) => ({ ...MEND, id: name, radius: 3 }));
    await Promise.all([first, second, first].map((stroke) => touchUp({ addStrokes: [stroke] })));
    const { strokes } = (await studioAtRest(owner, id)).touchUp.edits;
    expect(strokes).toHaveLength(3);
    expect(strokes).toEqual(expect.arrayContaining([MEND, first, second]));

    const many = Array.from({ length: 198 }, (_, index) => ({ ...first, id: `more-${index}` }));
    expect((await touchUp({ addStrokes: many })).message).toContain("at most 200 brush strokes");
    expect((await touchUp({ removeStrokes: [first, second] })).data.touchUp.edits.strokes).toEqual([
      MEND,
    ]);
  });

  test("removing strokes cannot join small copies into too many large ones", async () => {
    const dab = (x: number, y: number, shift: number): Stroke => ({
      brush: "copy",
      radius: 1,
      points: [[x, y]],
      source: [x + shift, y],
    });
    const trios = Array.from({ length: 15 }, (_, at) => [
      dab(0, 0, at + 1),
      dab(at, 20, 30),
      dab(SIZE.width - 16, SIZE.height, at + 1),
    ]);
    await owner.data("PATCH", `/studio/${id}/touch-up`, { addStrokes: trios.flat() });
    const between = trios.map((trio) => trio[1]);
    expect((await touchUp({ removeStrokes: between })).message).toContain("Too many copies");
    await owner.data("PATCH", `/studio/${id}/touch-up`, { removeStrokes: trios.flat() });
  });

  test("two windows keep each other's colour hints, up to the limit", async () => {
    const hints = Array.from({ length: 21 }, (_, x) => ({
      id: `h${x}`,
      x,
      y: 1,
      colour: "#3f66a8",
    }));
    const [first, second] = hints;
    await Promise.all([first, second, first].map((hint) => touchUp({ addHints: [hint] })));
    expect((await touchUp({ addHints: hints.slice(2) })).message).toContain("at most 20 colors");
    expect((await touchUp({ addHints: [{ ...first, id: "far", x: 999 }] })).status).toBe(400);
    const { edits } = (await touchUp({ removeHints: [first] })).data.touchUp;
    expect(edits.colourHints).toEqual([second]);
    expect((await touchUp({ colourHints: [] })).data.touchUp.edits.colourHints).toEqual([]);
  });

  test("downloads wait for the last change, and edits never stack", async () => {
    await pay(owner, id);
    const mended = await resultPixels(owner, id);
    expect(blotStrength(mended)).toBeLessThan(30);

    await Promise.all([touchUp({ colourStrength: 0 }), touchUp({ strokes: [] })]);
    const zip = unzipSync(await owner.bytes(`/photos/batch/${id}/zip?versions=all`));
    expect(
      Buffer.from(zip["spotted_repaired.jpg"]).equals(await owner.bytes(`/photos/preview/${id}`)),
    ).toBe(true);
    const plain = await resultPixels(owner, id);
    expect(changedPoints(plain, mended).every(isWithin(SPOT.centre, MEND.radius))).toBe(true);
    expect((await studioAtRest(owner, id)).touchUp.edits).toEqual({
      ...NO_EDITS,
      colourStrength: 0,
    });

    await touchUp({ strokes: [MEND] });
    expect(changedPoints(mended, await resultPixels(owner, id))).toEqual([]);
  });

  test("a print keeps its picture, the sweep finishes a lost job, and unused versions go", async () => {
    const { version: printed } = await studioAtRest(owner, id);
    const chosen = await owner.bytes(`/photos/preview/${id}?format=png`);
    await owner.data("POST", "/cart/print", {
      ...ADDRESS,
      restorationId: id,
      ...FRAMING,
      productSku: SKU,
      copies: 1,
    });
    const wide = [40, 80].map((y): Stroke => ({
      brush: "mend",
      radius: 12,
      points: [
        [20, y],
        [260, y],
      ],
    }));
    const fatal = await owner.restore();
    const { data } = await touchUp({ strokes: wide });
    await studioAtRest(owner, id);

    await shop.sweep(async (db) => {
      await db.update(touchUps).set({ status: "applying" }).where(eq(touchUps.restorationId, id));
      await db.update(photos).set({ engineStarts: 5 }).where(eq(photos.id, fatal));
      await db.update(folderRemovals).set({ dueAt: new Date(0) });
    });
    expect((await studioAtRest(owner, id)).version).toBe(data.touchUp.draft);
    await owner.data("PATCH", `/studio/${fatal}/touch-up`, { colourStrength: 50 });
    expect(
      (await studioAtRest(owner, fatal)).touchUp.status,
      "a new edit does not start a photo that keeps stopping the server",
    ).toBe("failed");
    await waitFor("old versions to be removed", () => storedVersions().length === 3);
    expect(storedVersions().toSorted((a, b) => a - b)).toEqual([1, printed, data.touchUp.draft]);

    expect((await owner.data("GET", "/cart")).printItems[0].isEarlierVersion).toBe(true);
    const { order } = await pay(owner);
    const labOrder = await waitFor("the lab's order", () => lab.ordersFor(order.number)[0]);
    const [file] = await lab.download(labOrder);
    const expected = await makePrintFile(chosen, PRINT_PRODUCTS[SKU], FRAMING);
    expect(file.equals(expected)).toBe(true);
    expect(chosen.equals(await owner.bytes(`/photos/preview/${id}?format=png`))).toBe(false);
  });
});

test("a cut photo is touched up in its own pixels, and keeps its edits when restored again", async () => {
  const owner = await shop.register();
  const lowerLeft = boxCorners(0, 0.25, 0.75, 1);
  const id = await owner.restore({
    bytes: await spottedPhoto(),
    cuts: JSON.stringify([lowerLeft]),
  });
  await pay(owner, id);
  const before = await resultPixels(owner, id);
  const spot: Point = [SPOT.centre[0], SPOT.centre[1] - SIZE.height / 4];

  await owner.data("PATCH", `/studio/${id}/touch-up`, {
    strokes: [{ brush: "mend", radius: 10, points: [spot] }],
  });
  const mended = await resultPixels(owner, id);
  const [red, green] = colourAt(mended, spot);
  expect(green - red).toBeLessThan(20);
  expect(changedPoints(before, mended).every(isWithin(spot, 10))).toBe(true);

  await (
    await shop.admin()
  ).data("PATCH", `/admin/restorations/${id}/status`, { status: "uploaded" });
  await owner.jobEnd(id);
  expect((await studioAtRest(owner, id)).version).toBe(4);
  expect(changedPoints(mended, await resultPixels(owner, id))).toEqual([]);
});

test("before payment a large scan has three small watermarked close-ups, and no more", async () => {
  const owner = await shop.register();
  const id = await owner.restore({ bytes: await damagedPhoto(1500, 100) });
  const replies = await Promise.all(
    [0, 400, 800, 1200, 9999].map((x) =>
      owner.call("POST", `/studio/${id}/close-ups`, { x, y: 50 }),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 201, 402, 402]);

  const [closeUp] = (await studioAtRest(owner, id)).closeUps;
  const path = `/studio/${id}/close-ups/${closeUp.id}?option=option2`;
  const marked = await owner.bytes(path);
  expect(await sizeOf(marked)).toMatchObject({ width: closeUp.side, height: closeUp.side });
  expect((3 * closeUp.side ** 2) / (1500 * 100)).toBeLessThanOrEqual(0.12);

  await pay(owner, id);
  expect(await difference(marked, await owner.bytes(path))).toBeGreaterThan(1);
  expect(
    (await owner.data("POST", `/studio/${id}/close-ups`, { x: 1, y: 1 })).closeUps,
  ).toHaveLength(3);
});

test("no touch-up shows a real preview's watermark over the customer's own pixels", async () => {
  const owner = await shop.register();
  const size = { width: 1500, height: 100 };
  const id = await owner.restore({ bytes: await damagedPhoto(size.width, size.height) });
  const { closeUps } = await owner.data("POST", `/studio/${id}/close-ups`, { x: 750, y: 50 });
  const paths = [`/photos/preview/${id}?size=web&`, `/studio/${id}/close-ups/${closeUps[0].id}?`];
  const read = (option: string) =>
    Promise.all(paths.map((path) => owner.bytes(`${path}option=${option}`)));
  const touchUp = (change: object) => owner.data("PATCH", `/studio/${id}/touch-up`, change);
  const readAfter = async (change: object) => {
    await touchUp(change);
    const [draft] = await read("option2");
    await studioAtRest(owner, id);
    return { draft, option1: await read("option1"), option2: await read("option2") };
  };
  const real = { option1: await read("option1"), option2: await read("option2") };
  const originals = [
    await owner.bytes(`/photos/original/${id}`),
    await owner.bytes(`${paths[1]}option=original`),
  ];

  const keepAll: Stroke = {
    brush: "keep",
    radius: 75,
    points: [
      [0, 50],
      [1500, 50],
    ],
  };
  const kept = await readAfter({ strokes: [keepAll], colourStrength: 0 });
  const plain = await readAfter({ strokes: [] });
  const copy: Stroke = { brush: "copy", radius: 75, points: [[750, 50]], source: [250, 50] };
  await touchUp({ strokes: [copy], colourStrength: 100 });
  const copied = await read("option2");
  const undone = await readAfter({ strokes: [] });
  await pay(owner, id);
  const clean = { option1: await read("option1"), option2: await read("option2") };

  // A copy brings the letters of its source, and carries nothing finer than a preview into a close-up.
  const around = async (preview: Uint8Array, x: number) => {
    const box = { ...closeUps[0], left: closeUps[0].left + x - 750 };
    const piece = await cutCloseUp(preview, box, size);
    return encodeForWeb(toSharp(await resize(piece, { width: box.side, height: box.side })));
  };
  const [atSource, landed] = [await around(real.option2[0], 250), await around(copied[0], 750)];
  const cleanSource = await around(clean.option2[0], 250);
  const cleanCopy = await around((await readAfter({ strokes: [copy] })).option2[0], 750);
  expect(await difference(copied[1], landed)).toBeLessThan(1);
  expect(
    correlation(await markOn(landed, cleanCopy), await markOn(atSource, cleanSource)),
  ).toBeGreaterThan(0.4);

  for (const at of [0, 1]) {
    const patternOf = (option: "option1" | "option2") =>
      markOn(real[option][at], clean[option][at]);
    const [repaired, restored] = [await patternOf("option1"), await patternOf("option2")];
    for (const shown of [kept.option1[at], kept.option2[at], ...(at === 0 ? [kept.draft] : [])]) {
      const seen = await markOn(shown, originals[at]);
      expect(seen.filter((level) => Math.abs(level) > 20).length / seen.length).toBeGreaterThan(
        0.02,
      );
      expect(correlation(seen, repaired)).toBeLessThan(0.45);
      expect(correlation(seen, restored)).toBeLessThan(0.45);
    }
    const uncorrected = await markOn(plain.option2[at], clean.option1[at]);
    expect(correlation(uncorrected, restored)).toBeLessThan(0.45);
    // One picture keeps one pattern, or the median of its previews would be clean.
    expect(correlation(uncorrected, repaired)).toBeGreaterThan(0.7);
    expect(
      correlation(await markOn(undone.option2[at], clean.option2[at]), restored),
    ).toBeGreaterThan(0.7);
  }
});

test("a share link needs payment, and dies when it is turned off or the payment is refunded", async () => {
  const owner = await shop.register();
  const id = await owner.restore({ name: "aunt-secret.jpg" });
  expect((await owner.call("PUT", `/studio/${id}/share`)).status).toBe(402);
  const { refund } = await pay(owner, id);
  const share = async (): Promise<string> =>
    (await owner.data("PUT", `/studio/${id}/share`)).share.url;
  const picture = (url: string) => fetch(`${url.replace("/share/", "/api/share/")}/after`);

  const first = await share();
  expect(await share()).toBe(first);
  const page = await (await fetch(first)).text();
  expect(page).toMatch(/<meta name="robots" content="noindex/);
  for (const secret of [id, "aunt-secret", owner.email]) expect(page).not.toContain(secret);
  expect((await picture(first)).headers.get("x-robots-tag")).toContain("noindex");

  await owner.data("DELETE", `/studio/${id}/share`);
  const second = await share();
  expect([
    (await fetch(first)).status,
    (await picture(first)).status,
    (await picture(second)).status,
  ]).toEqual([404, 404, 200]);

  await refund();
  await pay(owner, id);
  expect((await picture(second)).status).toBe(404);
});

describe("handing to an artist", () => {
  let admin: Client;
  beforeAll(async () => {
    admin = await shop.admin();
  });

  async function handOff(owner: Client, aiId: string): Promise<string> {
    const job = await owner.data("POST", `/studio/${aiId}/artist`, { note: "Her left eye" });
    const form = new FormData();
    form.set("file", new File([new Uint8Array(await smallPhoto())], "proof.jpg"));
    await admin.succeed("POST", `/admin/restorations/${job.id}/upload-human-result`, form);
    return job.id;
  }

  test("what was paid is credited once, in place of the batch discount", async () => {
    const owner = await shop.register();
    const [aiId, second, third] = await Promise.all([
      owner.restore(),
      owner.restore(),
      owner.restore(),
    ]);
    await pay(owner, aiId, second);
    const jobId = await handOff(owner, aiId);
    expect(await owner.data("POST", `/studio/${aiId}/artist`)).toMatchObject({
      id: jobId,
      mode: "human",
      restorationNote: "Her left eye",
    });
    expect(
      (await owner.bytes(`/photos/original/${jobId}?download=true`)).equals(await smallPhoto()),
    ).toBe(true);

    const { order } = await pay(owner, jobId, third);
    expect(order).toMatchObject({
      subtotal: 54.98,
      credit: 17.99,
      discountAmount: 2,
      total: 34.99,
    });
    expect([await owner.isPaid(jobId), await owner.isPaid(aiId)]).toEqual([true, true]);

    await owner.succeed("DELETE", `/photos/restore/${jobId}`);
    expect((await owner.checkOut(await handOff(owner, aiId))).order).toMatchObject({
      credit: 0,
      total: 34.99,
    });
  });

  test("money that was credited is refunded only after the artist's job", async () => {
    const owner = await shop.register();
    const aiId = await owner.restore();
    const { order: aiOrder } = await pay(owner, aiId);
    const { order: artistOrder } = await pay(owner, await handOff(owner, aiId));
    const refund = ({ id }: { id: string }) => admin.call("POST", `/admin/orders/${id}/refund`, {});

    expect(await refund(aiOrder)).toMatchObject({
      status: 409,
      message: expect.stringContaining(artistOrder.number),
    });
    expect((await refund(artistOrder)).data).toEqual({ amount: 15 });
    await owner.orderWhen(artistOrder.id, ({ status }) => status === "refunded");
    expect((await refund(aiOrder)).data).toEqual({ amount: 19.99 });
  });

  test("the credit follows a later purchase and its refunds, and outlives the AI photo", async () => {
    const owner = await shop.register();
    const aiId = await owner.restore();
    const jobId = await handOff(owner, aiId);
    const { refund } = await pay(owner, aiId);
    await owner.succeed("DELETE", `/photos/restore/${aiId}`);
    const { order } = await owner.checkOut(jobId);
    expect(order.total).toBe(15);

    await refund(500);
    expect((await owner.data("GET", `/orders/${order.id}`)).status).toBe("expired");
    expect(await owner.data("GET", "/cart")).toMatchObject({ credit: 14.99, total: 20 });
    await refund(1499);
    expect(await owner.data("GET", "/cart")).toMatchObject({ credit: 0, total: 34.99 });
  });
});
