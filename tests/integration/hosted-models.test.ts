import { afterAll, beforeAll, expect, test } from "vitest";
import type { HostedTool } from "@/lib/domain/studio/hosted";
import { sha256 } from "@/lib/runtime/secrets";
import { type Behaviour, FakeGemini, FakeReplicate } from "../fakes/hosted-models";
import type { Client } from "../harness/client";
import { startGuest } from "../harness/guests";
import { sizeOf, smallPhoto } from "../harness/photos";
import { Shop } from "../harness/shop";
import {
  colourAt,
  luminanceChange,
  resultPixels,
  SIZE,
  spottedPhoto,
  studioAtRest,
} from "../harness/studio";
import { waitFor } from "../harness/wait";

const OWN_OPTIONS = ["option1", "option2", "option3"];
const [gemini, replicate] = [new FakeGemini(), new FakeReplicate()];
let shop: Shop;
let owner: Client;
let id: string;

const ask = (tool: HostedTool) => owner.call("POST", `/studio/${id}/hosted`, { tool });

async function outcomeOf(tool: HostedTool) {
  expect(await ask(tool)).toMatchObject({ status: 202 });
  return (await studioAtRest(owner, id)).hosted!.tools[tool];
}

const ownPixels = () =>
  Promise.all(
    OWN_OPTIONS.map(async (option) =>
      sha256(Buffer.from((await resultPixels(owner, id, option)).data).toString("base64")),
    ),
  );

beforeAll(async () => {
  await Promise.all([gemini.start(), replicate.start()]);
  shop = await Shop.start({
    ...gemini.variables,
    HOSTED_DAILY_ACCOUNT_LIMIT: "7",
    HOSTED_DAILY_GUEST_LIMIT: "2",
  });
  owner = await shop.register();
  id = await owner.restore({ bytes: await spottedPhoto() });
  await owner.buy(id);
});

afterAll(async () => {
  await shop.stop();
  gemini.stop();
  replicate.stop();
});

test("a double tap makes one call, whose picture becomes Rebuilt and changes no other option", async () => {
  const before = await ownPixels();
  await Promise.all([ask("rebuild"), ask("rebuild")]);
  expect((await studioAtRest(owner, id)).guide).toMatchObject({ status: "done", tries: [{}] });
  expect(gemini.billed).toMatchObject([{ store: false, model: "gemini-nano-banana-2.1" }]);
  expect((await (await shop.admin()).succeed("GET", "/admin/profit")).total.hostedCalls).toBe(0.05);

  // Relatives may see the choice of a bought photo, so it stays hers.
  expect(await owner.data("GET", `/photos/restoration/${id}`)).toMatchObject({
    chosenOption: "option2",
  });
  expect((await resultPixels(owner, id, "rebuilt")).width).toBeGreaterThan(4 * SIZE.width);
  expect(await ownPixels()).toEqual(before);
});

test("a reply without colour is not accepted as coloured", async () => {
  gemini.behaviour = "grey";
  expect((await outcomeOf("colourise")).message).toContain("came back without color");
  gemini.behaviour = "redraw";
});

test("colourising gives In Color the reply's colour over our luminance, and nothing else", async () => {
  const before = await ownPixels();
  expect(await outcomeOf("colourise")).toMatchObject({ status: "done" });
  expect(await ownPixels()).toEqual(before);

  const coloured = await resultPixels(owner, id, "colour");
  // Half a level is the rounding to whole numbers.
  expect(luminanceChange(await resultPixels(owner, id, "option3"), coloured)).toBeLessThanOrEqual(
    0.5,
  );
  // On the grey card, where all blue is the fake's.
  const [red, , blue] = colourAt(coloured, [180, 640]);
  expect(blue - red).toBeGreaterThan(25);
  const download = await owner.fetch("GET", `/photos/preview/${id}?option=colour`);
  expect(download.headers.get("content-disposition")).toContain("_color_added.jpg");
});

test.each<[Behaviour, string, number]>([
  ["unrelated", "is of another photo", 1],
  ["refuse", "declined", 1],
  ["busy", "too busy", 0],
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

test("a call that hangs is given up, and not made again", async () => {
  // Only here, since on a busy machine the fake's redrawing can take longer too.
  async function restartWith(seconds: string) {
    shop.variables.HOSTED_TIMEOUT_SECONDS = seconds;
    await shop.restart();
  }
  await restartWith("3");
  const billedBefore = gemini.billed.length;
  gemini.behaviour = "hang";
  expect((await outcomeOf("rebuild")).message).toContain("took too long");
  expect(gemini.billed.length - billedBefore).toBe(1);
  await restartWith("");
});

test("the account's daily cap refuses before any call, even after the photo is deleted", async () => {
  await owner.succeed("DELETE", `/photos/restore/${id}`);
  id = await owner.restore({ bytes: await spottedPhoto() });
  expect(await ask("colourise")).toMatchObject({
    status: 429,
    message: expect.stringContaining("limit of 7"),
  });
  expect(gemini.billed).toHaveLength(7);
});

test("a guest sends her batch with one request, as she has turned it, up to the guests' share", async () => {
  gemini.behaviour = "redraw";
  const [guest, batchId] = [await startGuest(shop), crypto.randomUUID()];
  const ids = [];
  for (let count = 0; count < 3; count++)
    ids.push(await guest.restore({ bytes: await smallPhoto(), batchId }));
  const [first, ...others] = ids;
  await guest.data("PATCH", `/studio/${first}/touch-up`, { turns: 1 });
  expect(gemini.billed, "nothing is sent unasked").toHaveLength(7);

  const send = (alsoIds: string[]) =>
    guest.call("POST", `/studio/${first}/hosted`, { tool: "rebuild", alsoIds });
  expect((await send([id])).status, "with another customer's photo").toBe(404);
  expect(await send(others)).toMatchObject({
    status: 429,
    message: expect.stringMatching(/^We sent 2 of the 3 photos.*verified email address/),
  });
  const studios = await Promise.all(ids.map((each) => studioAtRest(guest, each)));
  expect(studios.map(({ guide }) => guide.status)).toEqual(["done", "done", null]);
  expect(studios[2].hosted?.needsVerifiedEmail).toBe(true);
  const rebuilt = await sizeOf(await guest.bytes(`/photos/preview/${first}?option=rebuilt`));
  expect(rebuilt.height).toBeGreaterThan(rebuilt.width);
});

test("a Replicate call survives a crash without being paid twice, up to the shop's cap", async () => {
  Object.assign(shop.variables, replicate.variables, {
    GEMINI_API_KEY: "",
    HOSTED_DAILY_SHOP_LIMIT: "12",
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
  expect((await studioAtRest(owner, id)).guide.tries).toHaveLength(1);
  expect(replicate.billed).toMatchObject([{ model: "flux-kontext-apps/restore-image" }]);

  replicate.behaviour = "refuse";
  expect((await outcomeOf("colourise")).message).toContain("declined");
  replicate.behaviour = "drop";
  expect((await outcomeOf("colourise")).message).toContain("could not get a picture");
  expect((await ask("colourise")).message).toContain("The shop has reached its daily limit");
  expect(replicate.billed).toHaveLength(3);
});

test("a batch's other photos are followed, and one that was declined is not sent along again", async () => {
  Object.assign(shop.variables, gemini.variables, { HOSTED_DAILY_SHOP_LIMIT: "" });
  await shop.restart();
  const [bytes, batchId] = [await smallPhoto(), crypto.randomUUID()];
  owner = await shop.register();
  id = await owner.restore({ bytes, batchId });
  const other = await owner.restore({ bytes, batchId });
  const sendBoth = () =>
    owner.data("POST", `/studio/${id}/hosted`, { tool: "rebuild", alsoIds: [other] });

  gemini.behaviour = "refuse";
  const billedBefore = gemini.billed.length;
  await sendBoth();
  expect((await studioAtRest(owner, id)).hosted).toMatchObject({
    workingIds: [],
    failedIds: [other],
  });
  await sendBoth();
  await studioAtRest(owner, id);
  expect(gemini.billed.length - billedBefore).toBe(3);

  gemini.behaviour = "hang";
  await owner.data("POST", `/studio/${other}/hosted`, { tool: "rebuild" });
  expect((await owner.data("GET", `/studio/${id}`)).hosted).toMatchObject({
    workingIds: [other],
    failedIds: [],
  });
  // Or the shop would wait for the call before it stops.
  gemini.stop();
});
