import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { faceSquares } from "./face-squares";

const SIZE = { width: 300, height: 200 };
const faceAt = (left: number, top: number) =>
  pixelsInBox(SIZE, { left, top, width: 40, height: 40 });

it("frames a face at the photo's own size", () => {
  expect(faceSquares([faceAt(100, 60)], SIZE, { width: 900, height: 600 })).toEqual([
    { left: 285, top: 165, width: 150, height: 150 },
  ]);
});

it("frames two heads that touch apart", () => {
  const squares = faceSquares([[...faceAt(100, 60), ...faceAt(140, 60)]], SIZE, SIZE);
  expect(squares.map(({ left, width }) => left + width / 2)).toEqual([120, 160]);
});

it("stays inside the photo", () => {
  const closeUp = pixelsInBox(SIZE, { left: 100, top: 0, width: 200, height: 200 });
  expect(faceSquares([faceAt(0, 160), closeUp], SIZE, SIZE)).toEqual([
    { left: 0, top: 150, width: 50, height: 50 },
    { left: 100, top: 0, width: 200, height: 200 },
  ]);
});
