import { afterAll, beforeAll, expect, test } from "vitest";
import { asSharp } from "@/bench/engine/degrade";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { inGrey, readPicture } from "../fixtures/pictures";
import type { Client } from "../harness/client";
import { requireDinov2 } from "../harness/dinov2";
import { difference } from "../harness/photos";
import { Shop } from "../harness/shop";
import { colourAt, luminanceChange, pixelsOf, resultPixels, studioAtRest } from "../harness/studio";

requireDinov2();

let shop: Shop;
let owner: Client;

beforeAll(async () => {
  shop = await Shop.start();
  owner = await shop.register();
});

afterAll(() => shop.stop());

test("a monochrome photo is also sold in colour, labelled, and with the customer's hints", async () => {
  const bytes = await asSharp(inGrey(await readPicture("astronaut")))
    .resize(160)
    .png()
    .toBuffer();
  const id = await owner.restore({ bytes, name: "mother.png" });
  expect(await owner.data("GET", `/photos/restoration/${id}`)).toMatchObject({
    chosenOption: "option2",
    resultSizes: { option3: { width: 640 }, colour: { width: 640, hasAddedColour: true } },
  });
  const preview = (option: string) =>
    owner.bytes(`/photos/preview/${id}?option=${option}&size=web`);
  const [plain, coloured] = [await preview("option3"), await preview("colour")];
  expect(await difference(plain, coloured)).toBeGreaterThan(2);
  // Both carry the one watermark, so their difference shows nothing of it.
  expect(luminanceChange(await pixelsOf(plain), await pixelsOf(coloured))).toBeLessThan(30);

  const colourHints = [{ x: 40, y: 97, colour: "#3f66a8" }];
  await owner.data("PATCH", `/studio/${id}/touch-up`, { colourHints });
  expect(await difference(await preview("colour"), coloured)).toBeGreaterThan(2);
  await studioAtRest(owner, id);
  await owner.buy(id);
  const sold = await resultPixels(owner, id, "colour");
  expect(sold.width).toBe(640);
  const [red, , blue] = colourAt(sold, [160, 388]);
  expect(blue - red).toBeGreaterThan(30);
  const download = await owner.fetch("GET", `/photos/preview/${id}?option=colour`);
  expect(download.headers.get("content-disposition")).toContain("mother_restored_color_added.jpg");

  const { share } = await owner.data("PUT", `/studio/${id}/share`, { option: "colour" });
  expect(await (await fetch(share.url)).text()).toContain("Color added by AI");

  await owner.data("PATCH", `/studio/${id}/touch-up`, { addedColour: 0 });
  const grey = await owner.fetch("GET", `/photos/preview/${id}?option=colour`);
  expect(grey.headers.get("content-disposition")).toContain("mother_in_color.jpg");
  expect(await (await fetch(share.url)).text()).not.toContain("Color added by AI");

  // The colours that the job guessed for the other polarity are kept for the next quick preview.
  await owner.data("PATCH", `/studio/${id}/touch-up`, { ...NO_EDITS, isNegative: true });
  await studioAtRest(owner, id);
  const flipped = await preview("colour");
  const distanceFromGrey = await difference(flipped, await preview("option3"));
  await owner.data("PATCH", `/studio/${id}/touch-up`, {});
  expect(await difference(await preview("colour"), flipped)).toBeLessThan(distanceFromGrey);
});
