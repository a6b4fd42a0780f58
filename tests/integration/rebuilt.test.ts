import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderRemovals } from "@/db/schema";
import type { ArtistJob } from "@/lib/domain/replies/artist";
import { toSharp } from "@/lib/imaging/pixels/raster";
import { asGenerated } from "../fakes/generated-picture";
import { readPicture } from "../fixtures/pictures";
import type { Client } from "../harness/client";
import { difference, mediumPhoto, sizeOf } from "../harness/photos";
import { Shop } from "../harness/shop";
import { correlation, markOn, studioAtRest } from "../harness/studio";
import { waitFor } from "../harness/wait";

let shop: Shop;
let owner: Client;
let id: string;
let reply: Buffer;

async function bring(photoId: string, bytes: Uint8Array) {
  await owner.data("POST", `/studio/${photoId}/guide`, {
    uploadId: await owner.sendToStorage(bytes),
  });
  return (await studioAtRest(owner, photoId)).guide;
}

async function edit(change: object, photoId = id) {
  await owner.data("PATCH", `/studio/${photoId}/touch-up`, change);
  return studioAtRest(owner, photoId);
}

const preview = (option: string, query = "", photoId = id) =>
  owner.bytes(`/photos/preview/${photoId}?option=${option}&size=web${query}`);
const ownPreviews = () =>
  Promise.all(["option1", "option2", "option3"].map((option) => preview(option)));

beforeAll(async () => {
  shop = await Shop.start();
  owner = await shop.register();
  id = await owner.restore({ bytes: await mediumPhoto() });
  reply = await asGenerated(await readPicture("astronaut"));
});
afterAll(() => shop.stop());

test("the photo to give a chatbot is her own print, as she has turned it", async () => {
  await edit({ turns: 1 });
  const turned = await sharp(await mediumPhoto())
    .rotate(90)
    .toBuffer();
  expect(await difference(await owner.bytes(`/studio/${id}/prepared`), turned)).toBeLessThan(2);
  await edit({ turns: 0 });
});

test("a picture of another photo is refused in plain words, and adds no version", async () => {
  const other = await toSharp(await readPicture("admiral"))
    .png()
    .toBuffer();
  expect(await bring(id, other)).toMatchObject({
    status: "failed",
    message: expect.stringContaining("of another photo"),
    tries: [],
  });
  expect((await owner.call("GET", `/photos/preview/${id}?option=rebuilt`)).status).toBe(400);
});

test("a picture from elsewhere becomes Rebuilt, with each face three ways and the original in its framing", async () => {
  const before = await ownPreviews();
  expect((await bring(id, reply)).tries).toMatchObject([{ faces: [{ outcome: "put_back" }] }]);
  expect(await ownPreviews()).toEqual(before);

  const face = (side: string) => owner.bytes(`/studio/${id}/faces/1?option=rebuilt&side=${side}`);
  const changeOfFace = async () => difference(await face("after"), await face("generated"));
  const asInPrint = await changeOfFace();
  await edit({ likeness: 0 });
  expect(await changeOfFace()).toBeLessThan(Math.min(1.5, asInPrint / 2));

  const original = await owner.bytes(`/photos/original/${id}?framed=true&option=rebuilt`);
  expect(await sizeOf(original)).toMatchObject({ ...(await sizeOf(reply)), format: "jpeg" });
  const greys = (file: Uint8Array) => sharp(file).resize(40, 40).greyscale().raw().toBuffer();
  expect(correlation([...(await greys(original))], [...(await greys(reply))])).toBeGreaterThan(0.9);
});

test("its crop, turn and Mend strokes are its own, and each try keeps them", async () => {
  const [before, plain] = [await ownPreviews(), await preview("rebuilt")];
  const [first] = (await studioAtRest(owner, id)).guide.tries;
  const stroke = { brush: "mend", radius: 39, points: [[240, 552]], rebuildId: first.id };
  await edit({ addRebuiltStrokes: [stroke] });
  const mended = await preview("rebuilt");
  expect(await difference(mended, plain)).toBeGreaterThan(0.1);

  await edit({ rebuiltTurns: 1, rebuiltCrop: { left: 0, top: 0, width: 1, height: 0.5 } });
  await bring(id, reply);
  expect(await preview("rebuilt")).toEqual(plain);
  await edit({ rebuildId: first.id });
  expect(await preview("rebuilt", "&whole=true")).toEqual(mended);
  expect(await sizeOf(await preview("rebuilt"))).toMatchObject({
    width: first.size.height / 2,
    height: first.size.width,
  });
  expect(await ownPreviews()).toEqual(before);

  const refusalOf = async (changed: object) =>
    (
      await owner.call("PATCH", `/studio/${id}/touch-up`, {
        addRebuiltStrokes: [{ ...stroke, ...changed }],
      })
    ).message;
  expect(await refusalOf({ brush: "keep" })).toContain("only Mend strokes");
  expect(await refusalOf({ points: [[9000, 1]] })).toContain("must lie on the photo");
  expect(await refusalOf({ rebuildId: crypto.randomUUID() })).toContain(
    "one of this photo's tries",
  );
});

test("once bought it is what she saw, large, labelled, and can be toned and shared", async () => {
  await edit({ likeness: 100, rebuiltTone: "neutral" });
  await owner.buy(id);
  const seen = await preview("rebuilt");
  const download = await owner.fetch("GET", `/photos/preview/${id}?option=rebuilt&download=true`);
  const file = new Uint8Array(await download.arrayBuffer());
  expect(download.headers.get("content-disposition")).toContain("_rebuilt_by_ai.jpg");
  expect(await difference(file, seen)).toBeLessThan(2);
  const { width, xmp } = await sharp(file).metadata();
  expect(width).toBe(1200);
  expect(String(xmp)).toContain("compositeWithTrainedAlgorithmicMedia");
  const [red, , blue] = (await sharp(file).stats()).channels;
  expect(Math.abs(red.mean - blue.mean)).toBeLessThan(0.5);
  const [restoredRed, , restoredBlue] = (await sharp(await preview("option2")).stats()).channels;
  expect(restoredRed.mean - restoredBlue.mean).toBeGreaterThan(10);

  const { share } = await owner.data("PUT", `/studio/${id}/share`, { option: "rebuilt" });
  expect(await (await fetch(share.url)).text()).toContain("Rebuilt by AI");
  const shared = (side: string) =>
    shop.visitor().bytes(`/share/${share.url.split("/").at(-1)}/${side}`);
  expect(await sizeOf(await shared("before"))).toMatchObject({ width: 394 });
  expect(await difference(await shared("after"), file)).toBeLessThan(2);
  expect((await bring(id, reply)).tries).toHaveLength(3);
  expect(await difference(await shared("after"), file), "a try that she has not seen").toBeLessThan(
    2,
  );
});

test("a try that arrives on her way to pay does not become her choice unseen", async () => {
  const other = await owner.restore({ bytes: await mediumPhoto() });
  await owner.data("POST", "/cart/add", { restorationId: other });
  expect((await bring(other, reply)).tries).toHaveLength(1);
  expect((await owner.data("GET", `/photos/restoration/${other}`)).chosenOption).toBe("option2");
  const [first] = (await bring(other, reply)).tries;
  expect((await studioAtRest(owner, other)).touchUp.edits.rebuildId).toBe(first.id);
  await owner.succeed("DELETE", `/photos/restore/${other}`);
});

test("an artist who gets the photo can start from its generated picture", async () => {
  const [job, admin] = [await owner.data("POST", `/studio/${id}/artist`), await shop.admin()];
  await admin.data("POST", `/artist/jobs/${job.id}/claim`);
  await waitFor("the rebuilt picture", async () =>
    (await admin.data("GET", "/artist/jobs")).mine.some(
      (mine: ArtistJob) => mine.hasRebuiltDraft && mine.draftStatus === "ready",
    ),
  );
  expect(
    await difference(await admin.bytes(`/artist/jobs/${job.id}/files/rebuilt`), reply),
  ).toBeLessThan(3);
});

test("bringing her own original shows her no pattern that lies over another option", async () => {
  const original = await mediumPhoto();
  const unpaid = await owner.restore({ bytes: original });
  await bring(unpaid, original);
  const marked = await preview("rebuilt", "", unpaid);
  const fullSize = await owner.bytes(
    `/photos/preview/${unpaid}?option=rebuilt&format=png&download=true`,
  );
  expect(await difference(fullSize, marked)).toBe(0);
  const known = await markOn(marked, original);
  const options = ["option1", "option2", "option3"];
  const previews = await Promise.all(options.map((option) => preview(option, "", unpaid)));

  await owner.buy(unpaid);
  for (const [at, option] of options.entries()) {
    const { width, height } = await sizeOf(marked);
    const small = await sharp(previews[at]).resize(width, height).toBuffer();
    expect(
      Math.abs(correlation(known, await markOn(small, await preview(option, "", unpaid)))),
    ).toBeLessThan(0.2);
  }
  expect(
    correlation(known, await markOn(marked, await preview("rebuilt", "", unpaid))),
  ).toBeGreaterThan(0.8);
});

describe("a change to Rebuilt alone", () => {
  let photoId: string;
  const file = (option: string, query: string) =>
    owner.bytes(`/photos/preview/${photoId}?option=${option}&${query}`);
  /** Comparing megabytes with `toEqual` takes seconds. */
  const hashOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
  const otherOptions = (...queries: string[]) =>
    Promise.all(
      ["option1", "option2", "option3"].flatMap((option) =>
        queries.map((query) => file(option, query).then(hashOf)),
      ),
    );
  const PREVIEWS = ["size=web", "size=thumb", "size=web&whole=true"];

  /** Meanwhile, any other option that is rendered comes out black. */
  async function withBlackRepair(work: () => Promise<unknown>) {
    const [name] = shop.storedFiles(`${photoId}/v1/mended.png`);
    const sound = readFileSync(name);
    writeFileSync(name, await sharp(sound).linear(0, 0).toBuffer());
    await work().finally(() => writeFileSync(name, sound));
  }

  async function removeFilesOf(replacedVersion: number) {
    await shop.sweep((db) => db.update(folderRemovals).set({ dueAt: new Date(0) }));
    await waitFor(
      "the replaced version to be removed",
      () => shop.storedFiles(`${photoId}/v${replacedVersion}/`).length === 0,
    );
  }

  beforeAll(async () => {
    photoId = await owner.restore({ bytes: await mediumPhoto() });
  });

  test("renders no other preview, and they outlive the version that they came from", async () => {
    const { version } = await edit({ turns: 1 }, photoId);
    const before = await otherOptions(...PREVIEWS);
    await withBlackRepair(async () => {
      await bring(photoId, reply);
      const asInPrint = await file("rebuilt", "size=web");
      await edit({ likeness: 0 }, photoId);
      expect(await file("rebuilt", "size=web")).not.toEqual(asInPrint);
    });
    await removeFilesOf(version);
    expect(await otherOptions(...PREVIEWS)).toEqual(before);
  });

  test("renders them after all if one of their files was lost", async () => {
    const { version } = await studioAtRest(owner, photoId);
    const before = await otherOptions(...PREVIEWS);
    rmSync(shop.storedFiles(`${photoId}/v${version}/option2-watermarked.jpg`)[0]);
    await edit({ likeness: 50 }, photoId);
    expect(await otherOptions(...PREVIEWS)).toEqual(before);
  });

  test("renders no other full size of a bought photo", async () => {
    await owner.buy(photoId);
    // An archive waits until every full size is stored.
    await owner.bytes(`/photos/batch/${photoId}/zip`);
    const { version } = await studioAtRest(owner, photoId);
    const queries = [...PREVIEWS, "format=jpg", "format=png"];
    const [before, rebuilt] = [await otherOptions(...queries), await file("rebuilt", "format=png")];
    await withBlackRepair(() => edit({ likeness: 100 }, photoId));
    await removeFilesOf(version);
    expect(await otherOptions(...queries)).toEqual(before);
    expect(await difference(await file("rebuilt", "format=png"), rebuilt)).toBeGreaterThan(0);
  });

  test("does not hide a change to the others that comes with it", async () => {
    const before = await file("option2", "format=png");
    await edit({ likeness: 0, brightness: 50 }, photoId);
    expect(await difference(await file("option2", "format=png"), before)).toBeGreaterThan(5);
  });
});
