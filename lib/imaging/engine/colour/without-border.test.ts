import { expect, it } from "vitest";
import { blankRaster } from "@/lib/imaging/pixels/raster";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { pictureBox } from "./without-border";

const PRINT = { width: 100, height: 100 };
const NO_BORDER = { left: 4, top: 4, width: 93, height: 93 };

/** The layout model's answer for a print whose picture ends at that row. */
function borderedFrom(top: number) {
  const regions = blankRaster(PRINT, 3);
  for (const index of pixelsInBox(PRINT, { left: 0, top, width: 100, height: 100 - top }))
    regions.data[3 * index + 2] = 255;
  return regions;
}

it("leaves out a thin rim where no border is known", () => {
  expect(pictureBox(PRINT)).toEqual(NO_BORDER);
});

it("leaves out an instant print's wide foot", () => {
  expect(pictureBox(PRINT, borderedFrom(75))).toEqual({ ...NO_BORDER, top: 3, height: 70 });
});

it("doubts a border that would be most of the print", () => {
  expect(pictureBox(PRINT, borderedFrom(20))).toEqual(NO_BORDER);
});
