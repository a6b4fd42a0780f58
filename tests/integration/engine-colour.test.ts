import { beforeAll, expect, it } from "vitest";
import { asSharp } from "@/bench/engine/degrade";
import { paletteFor } from "@/lib/imaging/engine/colourise/palette-for";
import type { Plan } from "@/lib/imaging/engine/develop";
import { developed, type RestoredImage, restoreImage } from "@/bench/engine/restore-image";
import { encodePng, fromSharp, type Raster } from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";
import { planAgain } from "@/lib/imaging/render/plan-again";
import { inGrey } from "@/tests/fixtures/pictures";
import { meanDifference } from "../fixtures/photos";
import { readPicture } from "../fixtures/pictures";
import { requireDinov2 } from "../harness/dinov2";

requireDinov2();

const CHEEK = { left: 200, top: 120, width: 45, height: 35 };
const SUIT = { left: 100, top: 290, width: 60, height: 40 };
const COLLAR = { left: 195, top: 238, width: 55, height: 14 };
const WALL = { left: 310, top: 90, width: 40, height: 100 };
let grey: RestoredImage;
/** At the scan's size. */
let coloured: Raster;

function redOverBlue(picture: Raster, box: Box) {
  const { data } = readBox(picture, box);
  return (
    data.reduce((total, level, at) => total + level * [1, 0, -1][at % 3], 0) / (data.length / 3)
  );
}

beforeAll(async () => {
  const picture = inGrey(await readPicture("astronaut"));
  grey = await restoreImage(picture, { addsColour: true });
  coloured = await developed(grey.repaired, grey.plan);
});

it("gives a grey photo warm skin that ends at the collar, and its clothes a colour", () => {
  expect(redOverBlue(grey.restored, CHEEK)).toBe(0);
  expect(redOverBlue(coloured, CHEEK)).toBeGreaterThan(20);
  expect(redOverBlue(coloured, COLLAR)).toBeLessThan(10);
  expect(Math.abs(redOverBlue(coloured, SUIT))).toBeGreaterThan(20);
  expect(grey.report.isNearlyGrey).toBe(false);
});

it("has the size and the lightness of Enhanced", async () => {
  const { width, height } = grey.enhanced;
  expect(grey.coloured).toMatchObject({ width, height });
  const lightnessOf = (picture: Raster) =>
    asSharp(picture).toColourspace("lab").extractChannel(0).raw().toBuffer();
  const [before, after] = [await lightnessOf(grey.enhanced), await lightnessOf(grey.coloured!)];
  expect(before.filter((level, at) => Math.abs(level - after[at]) > 1).length).toBeLessThan(
    0.001 * before.length,
  );
});

it("a hint changes its garment, and not the face or the wall beside it", async () => {
  const colourHints = [{ x: 130, y: 310, colour: "#3f66a8" }];
  const hinted = await developed(grey.repaired, grey.plan, { colourHints });
  expect(redOverBlue(hinted, SUIT)).toBeLessThan(-30);
  for (const box of [CHEEK, WALL])
    expect(meanDifference(readBox(hinted, box), readBox(coloured, box))).toBeLessThan(1);
});

it("can be turned down", async () => {
  const half = await developed(grey.repaired, grey.plan, { addedColour: 50 });
  expect(redOverBlue(half, CHEEK) / redOverBlue(coloured, CHEEK)).toBeCloseTo(0.5, 1);
});

it("guesses anew for a negative that the engine took for a print", async () => {
  const repaired = await fromSharp(asSharp(grey.repaired).negate());
  const plan = { screen: [], treatment: {}, palette: await paletteFor(repaired, {}) };
  const file = await encodePng(repaired);
  const repair = { whole: file, damageMap: file };
  const makings = { quality: "preview", photo: repaired, source: { file }, repair } as const;
  const flipped = await planAgain({ makings, isNegative: true, plan });
  const errorOf = async ({ palette }: Plan) =>
    meanDifference(await developed(grey.repaired, { ...grey.plan, palette }), coloured);
  expect(await errorOf(flipped)).toBeLessThan((await errorOf(plan)) / 2);
});

it("adds none to a colour photo", async () => {
  const cat = await fromSharp(asSharp(await readPicture("cat")).resize(200));
  expect((await restoreImage(cat, { addsColour: true })).coloured).toBeUndefined();
});
