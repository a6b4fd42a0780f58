import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { eq, inArray, sql } from "drizzle-orm";
import { strFromU8 } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { artistEarnings, proofs, photos } from "@/db/schema";
import { fromSavedDefaults, toSavedDefaults } from "@/lib/domain/prints/recipient";
import { restorationReportSchema } from "@/lib/domain/schemas/restoration-report";
import { NO_EDITS, type Point } from "@/lib/domain/studio/edits";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { FakeGemini } from "../fakes/hosted-models";
import { toLinear } from "../fixtures/writers/icc";
import { PHOTOMETRIC, writeTiff } from "../fixtures/writers/tiff";
import { Client } from "../harness/client";
import { registerGuest } from "../harness/guests";
import { damagedPhoto, difference, sizeOf } from "../harness/photos";
import type { Shop } from "../harness/shop";
import {
  answersOf,
  lookOf,
  OWNER_EMAIL,
  readArchive,
  startStoredShop,
  withoutTimed,
} from "../harness/stored-shop";
import {
  changedPoints,
  colourAt,
  isWithin,
  pixelsOf,
  resultPixels,
  studioAtRest,
} from "../harness/studio";

let shop: Shop;
let owner: Client;

/** CHANGELOG.md names these: three fields of guided repair are gone, and guests may now rebuild. */
function asOfToday(name: string, value: unknown) {
  if (["isRebuilt", "isColourised", "findings"].includes(name)) return undefined;
  if (value === "isRebuilt" || value === "isColourised") return "keepsPastedParts";
  return name === "needsVerifiedEmail" ? false : value;
}

async function expectAnswers(client: Client, recorded: object) {
  const expected = JSON.parse(JSON.stringify(recorded), asOfToday);
  expect(await answersOf(client, Object.keys(recorded))).toMatchObject(expected);
}

/** Over rows that a test has put as the release before that migration stored them. */
async function migrateAgain(name: string) {
  const file = readdirSync("db/migrations").find((candidate) => candidate.includes(name))!;
  const script = readFileSync(path.join("db/migrations", file), "utf8");
  const statements = script.split("--> statement-breakpoint");
  for (const statement of statements.filter((text) => !text.startsWith("ALTER")))
    await shop.withDb((db) => db.execute(sql.raw(statement)));
}

/** Longer than a preview, so that a purchase reads the file again. */
async function linearTiff() {
  const picture = await decodePhoto(await damagedPhoto(1240, 16));
  const dim = { ...picture, data: picture.data.map((level) => level / 2) };
  const samples = Uint16Array.from(dim.data, (level) => Math.round(65535 * toLinear(level)));
  const bytes = writeTiff({ ...dim, samples, channels: 3, photometric: PHOTOMETRIC.rgb });
  return { bytes, dim };
}

describe("a shop in format 1", () => {
  const archive = readArchive("format-1");
  // A migration gives an artist's file the customer's name for the photo.
  const { touchedUp, inCart, answers } = JSON.parse(
    strFromU8(archive["recorded.json"]).replace('"result.jpg"', '"photo_human_restored.jpg"'),
  );

  beforeAll(async () => {
    shop = await startStoredShop(archive);
    owner = await shop.login(OWNER_EMAIL);
  });
  afterAll(() => shop?.stop());

  test("it gives every answer and every file that it gave before", async () => {
    await expectAnswers(owner, answers);
  });

  test("its reports are whole, and claim nothing that its engine did not find", async () => {
    const reportOf = async (id: string) =>
      (await owner.data("GET", `/photos/restoration/${id}`)).report;
    const unknown = {
      suggestions: [],
      removals: [],
      offers: { evenBackdrop: false, trim: null },
      faces: [],
      removedPattern: false,
      evenedWear: false,
      redEyes: 0,
      usedDinov2: null,
    };
    const verdict = { places: [], guessedFeatures: [], lostFeatures: [] };
    expect(restorationReportSchema.parse(await reportOf(touchedUp))).toMatchObject({
      ...unknown,
      colour: { hadStains: false, wasNegative: false },
      verdict: { ...verdict, state: "needs_artist" },
    });
    expect(await reportOf(inCart)).toMatchObject({
      ...unknown,
      verdict: { ...verdict, state: null },
    });
  });

  test("its edits are whole, and its prints know their pictures", async () => {
    expect((await studioAtRest(owner, touchedUp)).touchUp.edits).toEqual({
      ...NO_EDITS,
      strokes: [{ brush: "mend", radius: 8, points: [[40, 60]], isGentle: true }],
    });
    const size = { width: 160, height: 120 };
    expect((await owner.data("GET", "/cart")).printItems).toMatchObject([
      { picture: { ...size, detail: size } },
    ]);
    const [prints] = await owner.data("GET", "/orders");
    expect(prints.lines).toMatchObject([{ print: { picture: size, frame: null } }]);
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
});

describe("a shop in format 2", () => {
  const archive = readArchive("format-2");
  const { unpaid, shared, bought, guestLogin, guestsPhoto, answers } = JSON.parse(
    strFromU8(archive["recorded.json"]),
    withoutTimed,
  );
  const gemini = new FakeGemini();
  /** In levels of 255. The release's own downloads lay up to 3.1 from its JPEG previews. */
  const SAME_LOOK = 4;
  /** Around the large photo's Mend stroke, in pixels of its crop. */
  const MENDED = { centre: [80, 14] as Point, reach: 45 };

  /** As the release stored a parcel whose crop was changed after payment. */
  const CHANGED_PARCEL = `
    update public.order_lines set print = print || '{"revision": 1}';
    update public.print_orders set attempt = 2;`;

  beforeAll(async () => {
    shop = await startStoredShop(archive, (await gemini.start()).variables, CHANGED_PARCEL);
    owner = await shop.login(OWNER_EMAIL);
  });
  afterAll(() => Promise.all([shop?.stop(), gemini.stop()]));

  const download = (name: string, option: string) =>
    owner.bytes(`/photos/preview/${unpaid[name]}?option=${option}&format=png`);

  async function distanceFromPreview(name: string, option: string) {
    // Its plan was never stored, so she was shown a renewed preview before she paid.
    const previewed =
      name === "negative"
        ? await lookOf(
            await owner.bytes(`/photos/preview/${unpaid[name]}?option=${option}&size=web`),
          )
        : archive[`sold/${name}/${option}-preview.png`];
    return difference(await lookOf(await download(name, option)), previewed);
  }

  async function touchUp(name: string, change: object) {
    await owner.data("PATCH", `/studio/${unpaid[name]}/touch-up`, change);
    expect((await studioAtRest(owner, unpaid[name])).touchUp.status).toBe("applied");
  }

  test("it gives every answer and every file that it gave before", async () => {
    // Their full sizes are still to be made, so In Color will be as large as Enhanced.
    for (const name of ["hinted", "colourised"]) {
      const { colour, option3 } =
        answers.owner[`/photos/restoration/${unpaid[name]}`].data.resultSizes;
      Object.assign(colour, { width: option3.width, height: option3.height });
    }
    await expectAnswers(owner, answers.owner);
  });

  test("a photo that was cropped and turned tells where its heads are now", async () => {
    const { resultSizes, heads } = await owner.data("GET", `/photos/restoration/${unpaid.turned}`);
    const { crop, turns } = (await owner.data("GET", `/studio/${unpaid.turned}`)).touchUp.edits;
    expect(resultSizes.option3.framing).toEqual({ crop, turns });
    // The head was at the top, so a quarter turn has put it on the right.
    expect(heads.left + heads.width / 2).toBeGreaterThan(0.6);
  });

  test("its changed parcel is not taken for a reprint, whose arrival nobody knows", async () => {
    const [{ lines }] = await owner.data("GET", "/orders");
    expect(lines[1].print.arrival).toHaveProperty("latest");
  });

  test("its saved address stands apart from its recipients, and can be changed and forgotten", async () => {
    const saved = await owner.data("GET", "/user-profile");
    const withPhone = { ...fromSavedDefaults(saved), recipientPhone: "+33 2 38 00 00 00" };
    await owner.data("POST", "/user-profile/addresses", withPhone);
    expect(await owner.data("GET", "/user-profile")).toEqual(saved);

    const changed = await owner.data("PUT", "/user-profile/shipping-address", withPhone);
    expect(await owner.data("GET", "/user-profile")).toEqual(changed);
    await owner.data("DELETE", "/user-profile/shipping-address");
    expect(await owner.data("GET", "/user-profile")).toEqual(toSavedDefaults(null));
    expect(await owner.data("GET", "/user-profile/addresses")).toHaveLength(2);
  });

  test("its album's link opens, and a relative can download from it", async () => {
    await expectAnswers(shop.visitor(), answers.visitor);
    const file = await shop.visitor().bytes(`${shared}/photos/${bought}/download`);
    expect(
      await difference(file, await owner.bytes(`/photos/preview/${bought}?option=option2`)),
    ).toBeLessThan(1);
    expect(await owner.data("GET", "/photos/history?search=St+Marys,+Lodz+1930s")).toMatchObject([
      { id: bought },
    ]);
  });

  test("the gift in its cart can be bought, with the coupon", async () => {
    const order = await owner.buy();
    expect(order).toMatchObject({
      total: 8,
      couponCode: "FAMILY",
      lines: [{ print: { gift: { message: "Joyeux anniversaire!", isAlsoMailed: true } } }],
    });
    await owner.orderWhen(order.id, ({ prints }) => prints[0].status === "submitted");
  });

  test("its guest still has her photo, and can touch it up, register and buy it", async () => {
    const guest = new Client(shop.url, guestLogin);
    await expectAnswers(guest, answers.guest);
    await guest.data("PATCH", `/studio/${guestsPhoto}/touch-up`, { turns: 1 });
    const customer = await registerGuest(guest);
    await customer.buy(guestsPhoto);
    expect(await resultPixels(customer, guestsPhoto)).toMatchObject({ width: 48, height: 64 });
  });

  test("the touch-up that was under way is finished", async () => {
    expect((await studioAtRest(owner, unpaid.interrupted)).touchUp).toMatchObject({
      status: "applied",
      edits: { warmth: 60, strokes: [{ brush: "keep" }] },
    });
  });

  describe("once its unpaid photos are bought", () => {
    let renewed: string[];
    beforeAll(async () => {
      for (const restorationId of Object.values(unpaid))
        await owner.data("POST", "/cart/add", { restorationId });
      await owner.checkOutAfterRenewal();
      renewed = await owner.data("GET", "/cart/new-previews");
      for (const id of renewed) await owner.call("DELETE", `/cart/new-previews/${id}`);
      await owner.buy();
    });

    test("only previews that today's engine would make otherwise were renewed", () => {
      expect(renewed).toContain(unpaid.negative);
      // The former face finder helped to paint its Mend stroke.
      expect(renewed).toContain(unpaid.large);
      expect(renewed).not.toContain(unpaid.hinted);
    });

    test.each(Object.keys(unpaid))(
      "each download of the %s one is what was previewed",
      async (name) => {
        const { resultSizes } = await owner.data("GET", `/photos/restoration/${unpaid[name]}`);
        const previews = Object.keys(archive).filter((file) =>
          file.match(`^sold/${name}/.*-preview`),
        );
        expect(Object.keys(resultSizes)).toHaveLength(previews.length);
        for (const option of Object.keys(resultSizes)) {
          const { width, height } = resultSizes[option];
          expect(await sizeOf(await download(name, option))).toMatchObject({ width, height });
          expect(await distanceFromPreview(name, option), option).toBeLessThan(SAME_LOOK);
        }
      },
    );

    test.each(Object.keys(unpaid))(
      "option1 of the %s one has the pixels that the release sold",
      async (name) => {
        const sold = await pixelsOf(archive[`sold/${name}/option1.png`]);
        const today = await resultPixels(owner, unpaid[name]);
        expect(today).toMatchObject({ width: sold.width, height: sold.height });
        // A model paints a Mend stroke anew, and another processor may round its levels differently.
        const isMended = name === "large" ? isWithin(MENDED.centre, MENDED.reach) : () => false;
        const isRounding = (point: Point) =>
          isMended(point) &&
          colourAt(sold, point).every(
            (level, at) => Math.abs(level - colourAt(today, point)[at]) <= 2,
          );
        expect(changedPoints(sold, today).filter((point) => !isRounding(point))).toEqual([]);
      },
    );

    test.each([
      ["guided", "option1", { keepsPastedParts: false }, []],
      ["hinted", "colour", { colourHints: [] }, ["option2"]],
      ["colourised", "option2", { keepsPastedParts: false }, ["colour"]],
      ["negative", "option2", { isNegative: null }, ["option1"]],
    ])(
      "the %s one keeps its look through another touch-up",
      async (name, option, takenBack, untouched) => {
        const before = await download(name, option);
        await touchUp(name, { addStrokes: [{ brush: "keep", radius: 2, points: [[2, 2]] }] });
        expect(await difference(await download(name, option), before)).toBeLessThan(0.2);

        const others = () => Promise.all(untouched.map((other) => download(name, other)));
        const othersBefore = await others();
        await touchUp(name, takenBack);
        expect(await others()).toEqual(othersBefore);
        expect(await difference(await download(name, option), before)).toBeGreaterThan(0.5);
        expect(gemini.billed).toEqual([]);
      },
    );
  });
});
