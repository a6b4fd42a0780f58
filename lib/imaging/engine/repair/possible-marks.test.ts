import { expect, it } from "vitest";
import { blankRaster } from "../pixels/raster";
import { possibleMarks } from "./possible-marks";

const SIDE = 100;

function markAround(left: number, top: number): number[] {
  const chance = blankRaster({ width: SIDE, height: SIDE }, 1);
  for (let y = top; y < top + 20; y++) chance.data.fill(250, y * SIDE + left, y * SIDE + left + 20);
  return possibleMarks(chance, [], 0)[0];
}

it("takes in the bend beside a torn corner, and hugs a loss elsewhere", () => {
  expect(markAround(0, 0)).toContain(5 * SIDE + 25);
  expect(markAround(40, 40)).toHaveLength(20 * 20);
});
