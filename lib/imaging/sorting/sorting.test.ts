import { describe, expect, test } from "vitest";
import { seededRandom } from "@/bench/engine/seeded-random";
import { drawnBack, enhanced, momentLater, resized, scannedAgain } from "@/bench/sorting/variants";
import { boxCorners } from "@/lib/domain/prepare/geometry";
import { fromSharp, type Raster, resize, shrinkTo, toSharp } from "@/lib/imaging/pixels/raster";
import { makeFlat } from "@/tests/fixtures/photos";
import { PICTURES, readPicture } from "@/tests/fixtures/pictures";
import { isCopy } from "./find-copies";
import { likenessOf } from "./likeness";
import { looksLikeBack } from "./looks-like-back";
import { sortScan } from "./sort-scan";

const areCopies = async (first: Raster, second: Raster) =>
  isCopy(await likenessOf(first), await likenessOf(second));

function withMargin(picture: Raster, margin: number, background: string): Promise<Raster> {
  const sides = { top: margin, bottom: margin, left: margin, right: margin };
  return fromSharp(toSharp(picture).extend({ ...sides, background }));
}

describe.each(PICTURES)("the %s", async (name) => {
  const picture = await shrinkTo(await readPicture(name), 320);

  test.each(Object.entries({ enhanced, resized, scannedAgain }))(
    "is known: %s",
    async (_, vary) => {
      expect(await areCopies(await vary(picture, seededRandom(1)), picture)).toBe(true);
    },
  );

  test("is no copy of the next shot, nor of another photo", async () => {
    expect(await areCopies(await momentLater(picture, seededRandom(1)), picture)).toBe(false);
    expect(await areCopies(await readPicture("admiral"), picture)).toBe(false);
  });

  test("is no back, even when it has all but faded", async () => {
    const faded = { ...picture, data: picture.data.map((level) => 185 + level / 5) };
    expect(await looksLikeBack(picture)).toBe(false);
    expect(await looksLikeBack(faded)).toBe(false);
  });
});

test("blank and written-on paper is a back, and a copy of nothing", async () => {
  const blank = makeFlat(200, 150, 235);
  expect(await looksLikeBack(blank)).toBe(true);
  expect(await areCopies(blank, blank)).toBe(false);
  for (let seed = 0; seed < 6; seed++)
    expect(await looksLikeBack(await drawnBack(seededRandom(seed)))).toBe(true);
});

test("it is the print that is judged, and not what it lies on", async () => {
  const size = { width: 120, height: 120 };
  const found = { print: boxCorners(1 / 3, 1 / 3, 2 / 3, 2 / 3), photos: [] };
  const back = await resize(await drawnBack(seededRandom(3)), size);
  const photo = await resize(await readPicture("cat"), size);
  expect((await sortScan(await withMargin(back, 120, "#321"), found)).looksLikeBack).toBe(true);
  expect((await sortScan(await withMargin(photo, 120, "#fff"), found)).looksLikeBack).toBe(false);
});

test("handwriting that was taken for a print is still a back", async () => {
  const found = { print: boxCorners(0.15, 0.1, 0.5, 0.6), photos: [] };
  expect((await sortScan(await drawnBack(seededRandom(3)), found)).looksLikeBack).toBe(true);
});
