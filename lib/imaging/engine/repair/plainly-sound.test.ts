import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { blankRaster } from "../pixels/raster";
import { plainlySound } from "./plainly-sound";

const SIZE = { width: 100, height: 40 };
const LINE = pixelsInBox(SIZE, { left: 10, top: 10, width: 40, height: 3 });
const PATCH = pixelsInBox(SIZE, { left: 10, top: 10, width: 12, height: 9 });

function isKept(pixels: number[], { detected = 0.4, reviewed = 0, ornament = 0, isDark = false }) {
  const plane = (chance: number) => {
    const raster = blankRaster(SIZE, 1);
    for (const index of pixels) raster.data[index] = chance * 255;
    return raster;
  };
  const chances = { detected: plane(detected), reviewed: plane(reviewed) };
  return plainlySound([{ pixels, isDark }], chances, plane(ornament)).length > 0;
}

it("keeps a cloud in which the reviewers see nothing, but not a flake that they half see", () => {
  expect(isKept(PATCH, { reviewed: 0.01 })).toBe(true);
  expect(isKept(PATCH, { reviewed: 0.07 })).toBe(false);
});

it("keeps a button that they half see when the keeper has an inkling of it", () => {
  expect(isKept(PATCH, { reviewed: 0.07, ornament: 0.15 })).toBe(true);
  expect(isKept(PATCH, { reviewed: 0.2, ornament: 0.15 })).toBe(false);
});

it("keeps the line of a mouth and a pale chain, but not a pale scratch", () => {
  expect(isKept(LINE, { isDark: true })).toBe(true);
  expect(isKept(LINE, { ornament: 0.1 })).toBe(true);
  expect(isKept(LINE, {})).toBe(false);
});

it("keeps a long streak of cloud that is too wide for a scratch", () => {
  expect(isKept(pixelsInBox(SIZE, { left: 10, top: 10, width: 80, height: 15 }), {})).toBe(true);
});

it("mends what the detectors are sure of", () => {
  expect(isKept(PATCH, { detected: 0.9 })).toBe(false);
});
