import { expect, it } from "vitest";
import { chancePlane, pixelsInBox } from "@/tests/fixtures/planes";
import type { Box } from "../pixels/tiles";
import { ringGlints } from "./ring-glints";

const SIZE = { width: 200, height: 200 };
const HAND = pixelsInBox(SIZE, { left: 40, top: 40, width: 60, height: 80 });
const GLINT = { left: 60, top: 90, width: 9, height: 3 };

function spared(boxes: Box[], { isDark = false, chance = 0.9 } = {}) {
  const marks = boxes.map((box) => ({ pixels: pixelsInBox(SIZE, box), isDark }));
  return ringGlints(marks, chancePlane(SIZE, [HAND, chance])).sort((a, b) => a - b);
}

it("spares a small, pale mark on a hand, and none beside it", () => {
  expect(spared([GLINT, { ...GLINT, left: 120 }])).toEqual(pixelsInBox(SIZE, GLINT));
});

it("spares no dark speck, and nothing on a doubtful hand", () => {
  expect(spared([GLINT], { isDark: true })).toEqual([]);
  expect(spared([GLINT], { chance: 0.4 })).toEqual([]);
});

it("spares no crack across a hand, whole or in pieces", () => {
  expect(spared([{ ...GLINT, left: 45, width: 50 }])).toEqual([]);
  expect(spared([45, 57, 69, 81].map((left) => ({ ...GLINT, left })))).toEqual([]);
});
