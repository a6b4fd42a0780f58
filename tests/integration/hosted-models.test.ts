import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Stroke } from "@/lib/domain/studio/edits";
import type { HostedTool } from "@/lib/domain/studio/hosted";
import { type Behaviour, FakeGemini, FakeReplicate } from "../fakes/hosted-models";
import type { Client } from "../harness/client";
import { Shop } from "../harness/shop";
import {
  changedPoints,
  colourAt,
  isWithin,
  luminanceChange,
  pixelsOf,
  pointsOf,
  resultPixels,
  SIZE,
  SPOT,
  spottedPhoto,
  studioAtRest,
} from "../harness/studio";
import { waitFor } from "../harness/wait";

const MEND: Stroke = { brush: "mend", radius: 14, points: [SPOT.centre] };
const [gemini, replicate] = [new FakeGemini(), new FakeReplicate()];
let shop: Shop;
let owner: Client;
let id: string;

const ask = (tool: HostedTool) => owner.call("POST", `/studio/${id}/hosted`, { tool });

async function outcomeOf(tool: HostedTool) {
  expect(await ask(tool)).toMatchObject({ status: 202 });
  return (await studioAtRest(owner, id)).hosted!.tools[tool];
}

beforeAll(async () => {
  await Promise.all([gemini.start(), replicate.start()]);
  shop = await Shop.start({
    ...gemini.variables,
    HOSTED_TIMEOUT_SECONDS: "3",
    HOSTED_DAILY_ACCOUNT_LIMIT: "8",
  });
  owner = await shop.register();
  id = await owner.restore({ bytes: await spottedPhoto() });
  await owner.buy(id);
  await owner.data("PATCH", `/studio/${id}/touch-up`, { strokes: [MEND] });
});

afterAll(async () => {
  await shop.stop();
  gemini.stop();
  replicate.stop();
});

test("a rebuild from a shifted, resized picture with another face changes nothing outside the mask", async () => {
  const before = await resultPixels(owner, id);
  await Promise.all([ask("rebuild"), ask("rebuild")]);
  expect((await studioAtRest(owner, id)).hosted?.tools.rebuild).toMatchObject({ status: "done" });
  expect(gemini.billed).toMatchObject([{ store: false, model: "gemini-nano-banana-2.1" }]);
  expect((await (await shop.admin()).succeed("GET", "/admin/profit")).total.hostedCalls).toBe(0.05);

  const after = await resultPixels(owner, id);
  const [areaFile] = shop.storedFiles("area.png");
  const area = await sharp(areaFile).toColourspace("b-w").raw().toBuffer();
  expect(area.filter(Boolean).length / area.length).toBeLessThan(0.3);
  expect(changedPoints(before, after).filter(([x, y]) => !area[y * SIZE.width + x])).toEqual([]);

  // The fake fills holes with a chequer of 8 px squares, which lands true only if it was aligned.
  const middles = pointsOf(after)
    .filter(isWithin(SPOT.centre, 11))
    .filter(([x, y]) => [x, y].every((place) => place % 8 >= 2 && place % 8 <= 5));
  expect(middles.length).toBeGreaterThan(50);
  for (const [x, y] of middles) {
    const [red, , blue] = colourAt(after, [x, y]);
    expect(Math.abs(red - (((x >> 3) + (y >> 3)) % 2 ? 60 : 190))).toBeLessThan(40);
    expect(Math.abs(blue - red), "the model's blue tint is matched away").toBeLessThan(30);
  }

  const later: Stroke = { id: "later", brush: "mend", radius: 6, points: [SPOT.centre] };
  await owner.data("PATCH", `/studio/${id}/touch-up`, { addStrokes: [later] });
  const mended = changedPoints(after, await resultPixels(owner, id));
  expect(mended.length, "a later Mend stroke paints over the rebuilt part").toBeGreaterThan(50);
  expect(mended.every(isWithin(SPOT.centre, later.radius))).toBe(true);

  await owner.data("PATCH", `/studio/${id}/touch-up`, { isRebuilt: false, removeStrokes: [later] });
  expect(changedPoints(before, await resultPixels(owner, id))).toEqual([]);
});

test("a reply without colour is not accepted as coloured", async () => {
  gemini.behaviour = "grey";
  expect((await outcomeOf("colourise")).message).toContain("came back without color");
  gemini.behaviour = "redraw";
});

test("colourising keeps our luminance at full size, leaves option1 alone and is labelled", async () => {
  // The card stays grey, so that all its blue is the hosted model's.
  await owner.data("PATCH", `/studio/${id}/touch-up`, { colourStrength: 0 });
  const read = () =>
    Promise.all(["option1", "option2", "option3"].map((option) => resultPixels(owner, id, option)));
  const before = await read();
  expect(await outcomeOf("colourise")).toMatchObject({ status: "done" });
  const after = await read();

  expect(changedPoints(before[0], after[0])).toEqual([]);
  // Half a level is the rounding to whole numbers.
  for (const option of [1, 2])
    expect(luminanceChange(before[option], after[option])).toBeLessThanOrEqual(0.5);
  const blueness = (colour: number[]) => colour[2] - colour[0];
  expect(
    blueness(colourAt(after[1], SPOT.centre)) - blueness(colourAt(before[1], SPOT.centre)),
  ).toBeGreaterThan(25);
  const download = await owner.fetch("GET", `/photos/preview/${id}?option=option2`);
  expect(download.headers.get("content-disposition")).toContain("_color_added.jpg");
  expect(await pixelsOf(new Uint8Array(await download.arrayBuffer()))).toMatchObject(SIZE);
});

test.each<[Behaviour, string, number]>([
  ["unrelated", "did not line up", 1],
  ["echo", "left the missing parts empty", 1],
  ["refuse", "declined", 1],
  ["busy", "too busy", 0],
  ["hang", "took too long", 1],
  ["drop", "could not get a picture", 1],
])("when Gemini answers with %s, the built-in result stays", async (behaviour, message, billed) => {
  const [{ version }, billedBefore] = [await studioAtRest(owner, id), gemini.billed.length];
  gemini.behaviour = behaviour;
  expect(await outcomeOf("rebuild")).toMatchObject({
    status: "failed",
    message: expect.stringContaining(message),
  });
  expect(gemini.billed.length - billedBefore).toBe(billed);
  expect((await studioAtRest(owner, id)).version).toBe(version);
});

test("the account's daily cap refuses before any call, even after the photo is deleted", async () => {
  await owner.succeed("DELETE", `/photos/restore/${id}`);
  id = await owner.restore({ bytes: await spottedPhoto() });
  expect(await ask("colourise")).toMatchObject({
    status: 429,
    message: expect.stringContaining("limit of 8"),
  });
  expect(gemini.billed).toHaveLength(8);
});

test("a Replicate call survives a crash without being paid twice, up to the shop's cap", async () => {
  Object.assign(shop.variables, replicate.variables, {
    GEMINI_API_KEY: "",
    HOSTED_TIMEOUT_SECONDS: "",
    HOSTED_DAILY_SHOP_LIMIT: "11",
  });
  await shop.restart();
  owner = await shop.register();
  id = await owner.restore({ bytes: await spottedPhoto() });

  replicate.behaviour = "hang";
  await ask("colourise");
  await waitFor("the first poll", () => replicate.polls > 0);
  await shop.kill();
  replicate.behaviour = "redraw";
  await shop.launch();
  expect((await studioAtRest(owner, id)).touchUp.edits.isColourised).toBe(true);
  expect(replicate.billed).toMatchObject([{ model: "topazlabs/image-colorization" }]);

  replicate.behaviour = "refuse";
  expect((await outcomeOf("colourise")).message).toContain("declined");
  replicate.behaviour = "drop";
  expect((await outcomeOf("colourise")).message).toContain("could not get a picture");
  expect((await ask("colourise")).message).toContain("The shop has reached its daily limit");
  expect(replicate.billed).toHaveLength(3);
});
