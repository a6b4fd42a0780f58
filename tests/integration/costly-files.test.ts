import { execFileSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import { decodeScan } from "@/lib/imaging/decode/decode-photo";
import { meanDifference } from "../fixtures/photos";
import {
  drawnPdf,
  endlessDrawing,
  hiddenRectangles,
  jpegOfManyScans,
  largePictureUnderLayers,
  manyPagesOfRectangles,
  PAGE_SIZED_RECTANGLE,
  pictureUnderRectangles,
  SMALL_RECTANGLE,
  thickLines,
  tiffOfManyPages,
  wordyPng,
} from "../fixtures/files/costly";
import { plainFiles } from "../fixtures/files/formats";

beforeAll(() => void execFileSync(process.execPath, ["scripts/build-worker.mjs"]));

const plain = await plainFiles();

test.each([
  ["pages that share their rectangles", manyPagesOfRectangles, /too many shapes/],
  ["a picture under rectangles", pictureUnderRectangles, /too many shapes/],
  ["rectangles within a form", hiddenRectangles, /too many shapes/],
  ["a large picture under layers", largePictureUnderLayers, /too many shapes/],
  ["thick lines", thickLines, /far more time/],
  ["an endless drawing", endlessDrawing, /far more (memory|time)/],
  ["a PNG of packed text", wordyPng, /far more memory/],
  ["a TIFF of many pages", tiffOfManyPages, /1,000 pages/],
  ["a JPEG of many scans", jpegOfManyScans, /far more parts/],
])("%s: refused with the cause, and the next file is read", async (_, make, cause) => {
  await expect(decodeArrival(await make())).rejects.toMatchObject({
    name: "PhotoRefusal",
    reason: "too-complex",
    message: expect.stringMatching(cause),
  });
  await expect(decodeArrival(plain.png)).resolves.toMatchObject({ format: "png" });
});

test("an album of decorated pages is accepted", async () => {
  const album = drawnPdf({ side: 100, pages: 50, drawing: SMALL_RECTANGLE.repeat(1500) });
  expect(await decodeArrival(album, 49)).toMatchObject({ pageCount: 50, picture: { width: 100 } });
});

test("so are ornaments that their forms make small", async () => {
  const page = drawnPdf({ side: 100, drawing: PAGE_SIZED_RECTANGLE.repeat(1500), formScale: 0.1 });
  expect(await decodeArrival(page)).toMatchObject({ picture: { width: 100 } });
});

test("files that arrive together each get the reading that they will have once stored", async () => {
  async function compareInTurn(files: Buffer[]) {
    for (const file of files) {
      const [{ picture, ...arrived }, stored] = [await decodeArrival(file), await decodeScan(file)];
      expect(stored).toMatchObject(arrived);
      expect(meanDifference(picture, stored.picture)).toBe(0);
    }
  }
  const files = Object.values(plain);
  await Promise.all([compareInTurn(files.slice(0, 4)), compareInTurn(files.slice(4))]);
});
