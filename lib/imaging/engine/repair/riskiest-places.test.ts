import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { blankRaster } from "../pixels/raster";
import { riskiestPlaces } from "./riskiest-places";

const SIZE = { width: 203, height: 90 };

function placesAmong(specks: { left: number; top: number; lift: number }[], count: number) {
  const photo = blankRaster(SIZE, 3);
  photo.data.fill(60);
  const marked = specks.flatMap(({ left, top, lift }) => {
    const pixels = pixelsInBox(SIZE, { left, top, width: 3, height: 3 });
    for (const index of pixels) photo.data.fill(60 + lift, index * 3, index * 3 + 3);
    return pixels;
  });
  return riskiestPlaces(photo, marked, count);
}

it("takes the boldest places first, and neighbours together", async () => {
  const specks = [
    { left: 36, top: 36, lift: 60 },
    { left: 100, top: 36, lift: 150 },
    { left: 116, top: 36, lift: 120 },
    { left: 165, top: 36, lift: 40 },
  ];
  expect(await placesAmong(specks, 2)).toEqual([
    { left: 80, top: 16, width: 48, height: 48 },
    { left: 16, top: 16, width: 48, height: 48 },
  ]);
});

it("stays within the photo at its corners", async () => {
  const specks = [
    { left: 0, top: 0, lift: 150 },
    { left: 200, top: 87, lift: 100 },
  ];
  expect(await placesAmong(specks, 6)).toEqual([
    { left: 0, top: 0, width: 32, height: 32 },
    { left: 176, top: 64, width: 27, height: 26 },
  ]);
});

it("spends no look on a speck that nobody would miss", async () => {
  expect(await placesAmong([{ left: 36, top: 36, lift: 8 }], 6)).toEqual([]);
});
