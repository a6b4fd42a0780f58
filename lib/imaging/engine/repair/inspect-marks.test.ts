import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { blankRaster } from "../pixels/raster";
import { clearedPixels } from "./inspect-marks";

const SIZE = { width: 60, height: 40 };
const BADGE = pixelsInBox(SIZE, { left: 10, top: 10, width: 9, height: 9 });

function planeOf(...areas: [pixels: number[], chance: number][]) {
  const plane = blankRaster(SIZE, 1);
  for (const [pixels, chance] of areas)
    for (const index of pixels) plane.data[index] = chance * 255;
  return plane;
}

it("clears a badge on both sides of the crack that runs through it", () => {
  const crack = pixelsInBox(SIZE, { left: 0, top: 13, width: 60, height: 3 });
  const inspected = planeOf([BADGE, 0.03], [crack, 0.9]);
  const cleared = clearedPixels(BADGE, inspected, planeOf([BADGE, 0.1]));
  expect(new Set(cleared)).toEqual(new Set(BADGE.filter((index) => !crack.includes(index))));
});

it("needs both a sure inspector and an inkling from the keeper", () => {
  expect(clearedPixels(BADGE, planeOf([BADGE, 0.12]), planeOf([BADGE, 0.3]))).toEqual([]);
  expect(clearedPixels(BADGE, planeOf([BADGE, 0.01]), planeOf([BADGE, 0.02]))).toEqual([]);
});

it("takes a large patch for a flake", () => {
  const flake = pixelsInBox(SIZE, { left: 10, top: 10, width: 20, height: 12 });
  expect(clearedPixels(flake, planeOf([flake, 0.03]), planeOf([flake, 0.1]))).toEqual([]);
});
