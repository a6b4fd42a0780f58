import { expect, it } from "vitest";
import { blankRaster } from "@/lib/imaging/pixels/raster";
import { drawnFace } from "@/tests/fixtures/drawn-face";
import { chancePlane, pixelsInBox } from "@/tests/fixtures/planes";
import { decide } from "./decide";

const SIZE = { width: 200, height: 300 };
const box = (left: number, top: number, width = 10, height = 10) =>
  pixelsInBox(SIZE, { left, top, width, height });
const sitter = chancePlane(SIZE, [box(50, 20, 100, 280), 1]);
const COAT = 60;
const onLapel = box(70, 200);

/** Every mark is certain. The answer is what becomes of the first. */
function fateOf(
  [mark, ...others]: number[][],
  level = 240,
  faces = [drawnFace({ x: 100, y: 80 }, 30)],
) {
  const photo = blankRaster(SIZE, 3);
  photo.data.fill(COAT);
  for (const index of [mark, ...others].flat()) photo.data.fill(level, 3 * index, 3 * index + 3);
  const chance = chancePlane(SIZE, [[mark, ...others].flat(), 0.98]);
  const { damage, doubts, evidence } = decide(chance, { photo, faces, people: sitter });
  return {
    isRepaired: mark.every((index) => damage.data[index] > 0),
    isAskedAbout: doubts.some((doubt) => doubt.includes(mark[0])),
    evidence,
  };
}

it("leaves a bold thing on a sound print's sitter, asks about it, and takes the print for sound", () => {
  expect(fateOf([onLapel])).toEqual({ isRepaired: false, isAskedAbout: true, evidence: 0 });
});

it.each([
  ["on a print that has other damage", [onLapel, box(10, 10)]],
  ["on the backdrop", [box(10, 200)]],
  ["that runs on past her outline", [box(20, 200, 70, 3)]],
  ["on her face", [box(80, 85, 6, 6)]],
  ["that is as wide as her face", [box(70, 180, 60, 60)]],
  ["that runs all down her coat", [box(55, 130, 2, 165)]],
  ["that is only a speck", [box(70, 200, 2, 2)]],
])("repairs a mark %s", (_, marks) => {
  expect(fateOf(marks)).toMatchObject({ isRepaired: true, isAskedAbout: false });
});

it("repairs a mark on a sitter whose face is not found", () => {
  expect(fateOf([onLapel], 240, []).isRepaired).toBe(true);
});

it("repairs a faint mark on her coat", () => {
  expect(fateOf([onLapel], COAT + 15).isRepaired).toBe(true);
});
