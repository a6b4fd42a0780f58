import { expect, it } from "vitest";
import { chancePlane, paintedPicture, pixelsInBox } from "@/tests/fixtures/planes";
import type { Box } from "../pixels/tiles";
import { partingMask } from "./partings";

const SIZE = { width: 200, height: 260 };
const FACE = pixelsInBox(SIZE, { left: 50, top: 110, width: 100, height: 100 });
const PARTING = { left: 96, top: 70, width: 5, height: 40 };
const [SKIN, HAIR, WHITE] = [170, 50, 240].map((level) => [level, level, level]);

function isSpared(box: Box, { chance = 0.5, faces = [FACE], colour = SKIN } = {}) {
  const line = pixelsInBox(SIZE, box);
  const photo = paintedPicture(SIZE, HAIR, [FACE, SKIN], [line, colour]);
  const { data } = partingMask(photo, chancePlane(SIZE, [line, chance]), faces);
  return line.every((index) => data[index] > 0);
}

it("spares a pale, upright line in the hair above a face", () => {
  expect(isSpared(PARTING)).toBe(true);
  expect(isSpared(PARTING, { faces: [] })).toBe(false);
});

it("spares no crack that runs on into the face or the backdrop", () => {
  expect(isSpared({ ...PARTING, height: 100 })).toBe(false);
  expect(isSpared({ ...PARTING, top: 5, height: 105 })).toBe(false);
});

it("spares no sure scratch, level one or one on the forehead", () => {
  expect(isSpared(PARTING, { chance: 0.9 })).toBe(false);
  expect(isSpared({ left: 80, top: 90, width: 40, height: 5 })).toBe(false);
  expect(isSpared({ ...PARTING, top: 112, height: 30 }, { colour: WHITE })).toBe(false);
});
