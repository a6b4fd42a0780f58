import { expect, it } from "vitest";
import { chancePlane, pixelsInBox } from "@/tests/fixtures/planes";
import { soundPixels } from "./beside-cracks";

const SIZE = { width: 120, height: 80 };
const CRACK = pixelsInBox(SIZE, { left: 0, top: 20, width: 120, height: 3 });
const BULGE = pixelsInBox(SIZE, { left: 50, top: 23, width: 12, height: 10 });
const DENT = pixelsInBox(SIZE, { left: 20, top: 60, width: 30, height: 2 });
const MARKS = [[...CRACK, ...BULGE], DENT];
const DETECTED = chancePlane(SIZE, [MARKS.flat(), 0.6]);

it("frees a sound thing from the crack that touches it", () => {
  const outlined = chancePlane(SIZE, [CRACK, 0.9], [BULGE, 0.05], [DENT, 0.9]);
  expect(soundPixels(MARKS, DETECTED, outlined)).toEqual(BULGE);
});

it("keeps a doubtful bulge, which may be a flake", () => {
  const outlined = chancePlane(SIZE, [CRACK, 0.9], [BULGE, 0.35], [DENT, 0.9]);
  expect(soundPixels(MARKS, DETECTED, outlined)).toEqual([]);
});

it("leaves a mark whole when no crack is traced in it", () => {
  const outlined = chancePlane(SIZE, [CRACK, 0.9], [BULGE, 0.9], [DENT, 0.05]);
  expect(soundPixels(MARKS, DETECTED, outlined)).toEqual([]);
});

it("keeps a whole stretch of the crack that the outliner overlooks", () => {
  const firstHalf = CRACK.filter((index) => index % SIZE.width < 45);
  const outlined = chancePlane(SIZE, [MARKS.flat(), 0.9], [firstHalf, 0.05]);
  expect(soundPixels(MARKS, DETECTED, outlined)).toEqual([]);
});
