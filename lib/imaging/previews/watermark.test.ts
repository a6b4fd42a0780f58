import { describe, expect, it } from "vitest";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import type { Raster } from "../pixels/raster";
import { makeFlat, makeScene, meanDifference } from "@/tests/fixtures/photos";
import { drawableText } from "./lettering";
import { makeWatermarkedCopy, type WatermarkOptions } from "./watermark";

const VISIBLE_LEVELS = 20;

async function marked(image: Raster, options: Partial<WatermarkOptions> = {}): Promise<Raster> {
  const defaults = { maxSide: 1200, seed: "photo-1", text: "Heirloom" };
  return decodePhoto(await makeWatermarkedCopy(image, { ...defaults, ...options }));
}

/** How many cells of a grid over a flat picture hold a visible mark. */
function markedCells(
  { data, width, height }: Raster,
  level: number,
  columns: number,
  rows: number,
): number {
  const cells = new Set<number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (Math.abs(data[3 * pixel] - level) < VISIBLE_LEVELS) continue;
    const column = Math.floor(((pixel % width) * columns) / width);
    const row = Math.floor((Math.floor(pixel / width) * rows) / height);
    cells.add(row * columns + column);
  }
  return cells.size;
}

describe("makeWatermarkedCopy", () => {
  const grey = makeFlat(480, 320, 128);

  it.each([
    [255, 1200],
    [255, 480],
    [128, 1200],
    [128, 480],
    [0, 1200],
    [0, 480],
  ])("marks every part of a picture of level %i at %i px", async (level, maxSide) => {
    const copy = await marked(makeFlat(1500, 1000, level), { maxSide });
    expect(copy.width).toBe(maxSide);
    expect(markedCells(copy, level, 6, 4)).toBe(24);
  });

  it("leaves the picture fit to judge", async () => {
    const scene = makeScene({ width: 480, height: 320, seed: 1 });
    expect(meanDifference(await marked(scene), scene)).toBeLessThan(4);
  });

  it("repeats for one seed, and differs for another seed or name", async () => {
    const first = await marked(grey);
    expect(meanDifference(first, await marked(grey))).toBe(0);
    expect(meanDifference(first, await marked(grey, { seed: "photo-2" }))).toBeGreaterThan(1);
    expect(meanDifference(first, await marked(grey, { text: "Keepsake" }))).toBeGreaterThan(0.5);
  });

  it("leaves no pattern in what many previews have in common", async () => {
    const black = makeFlat(240, 160, 0);
    const seeds = Array.from({ length: 21 }, (_, index) => `photo-${index}`);
    const copies = await Promise.all(seeds.map((seed) => marked(black, { seed })));
    const median = black.data.map(
      (_, at) => copies.map(({ data }) => data[at]).sort((a, b) => a - b)[10],
    );
    expect(markedCells({ ...black, data: median }, 0, 6, 4)).toBe(0);
  });

  it.each([
    { width: 1200, height: 6, columns: 10, rows: 1 },
    { width: 6, height: 1200, columns: 1, rows: 10 },
    { width: 24, height: 24, columns: 1, rows: 1 },
  ])(
    "marks the length of a $width by $height picture",
    async ({ width, height, columns, rows }) => {
      const copy = await marked(makeFlat(width, height, 255));
      expect(markedCells(copy, 255, columns, rows)).toBe(columns * rows);
    },
  );

  it("copes with a single pixel", async () => {
    expect(await marked(makeFlat(1, 1, 0))).toMatchObject({ width: 1, height: 1 });
  });

  it.each(['</svg> & "Sons" <b>', "", "\0\n\ud800", "\u0301", "写真館 📷", "long ".repeat(30)])(
    "still marks everything when the shop is called %j",
    async (text) => {
      expect(markedCells(await marked(grey, { text }), 128, 4, 3)).toBe(12);
    },
  );
});

describe("drawableText", () => {
  it.each([
    ["Müller & Söhne", "Müller & Söhne"],
    ["Спадок Ελπίδα", "Спадок Ελπίδα"],
    [" Old 📷\nPhotos ", "Old Photos"],
    ["写真館 Tanaka", ""],
  ])("shows %j as %j", async (name, shown) => {
    expect(await drawableText(name)).toBe(shown);
  });
});
