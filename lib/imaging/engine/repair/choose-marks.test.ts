import { expect, it } from "vitest";
import { blankRaster } from "../pixels/raster";
import type { Box } from "../pixels/tiles";
import { chooseMarks } from "./choose-marks";

const SIDE = 100;

function pixelsIn({ left, top, width, height }: Box): number[] {
  return Array.from(
    { length: width * height },
    (_, at) => (top + Math.floor(at / width)) * SIDE + left + (at % width),
  );
}

const CRACKS = [2, 5, 8, 11, 14, 17].map((top) => pixelsIn({ left: 5, top, width: 40, height: 1 }));
const LINE = pixelsIn({ left: 50, top: 60, width: 20, height: 3 });
const PATCH = pixelsIn({ left: 50, top: 50, width: 20, height: 20 });
const FACE = pixelsIn({ left: 40, top: 40, width: 40, height: 50 });

function isRepaired(mark: number[], chance: number, { cracks = CRACKS, faces = [] as number[][] }) {
  const chances = blankRaster({ width: SIDE, height: SIDE }, 1);
  for (const index of cracks.flat()) chances.data[index] = 250;
  for (const index of mark) chances.data[index] = chance * 255;
  return chooseMarks(chances, faces)
    .flat()
    .includes(mark[Math.floor(mark.length / 2) + 5]);
}

it("repairs a doubtful line only on a print that is damaged elsewhere", () => {
  expect(isRepaired(LINE, 0.6, {})).toBe(true);
  expect(isRepaired(LINE, 0.6, { cracks: [] })).toBe(false);
  expect(isRepaired(LINE, 0.97, { cracks: [] })).toBe(true);
});

it("asks more of a wide patch than of a line", () => {
  expect(isRepaired(PATCH, 0.6, {})).toBe(false);
  expect(isRepaired(PATCH, 0.9, {})).toBe(true);
});

it("asks more of a mark that could be a feature of a face", () => {
  expect(isRepaired(LINE, 0.6, { faces: [FACE] })).toBe(false);
  expect(isRepaired(LINE, 0.95, { faces: [FACE] })).toBe(true);
});
