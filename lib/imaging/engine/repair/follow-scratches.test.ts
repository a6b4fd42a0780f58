import { expect, it } from "vitest";
import { chancePlane, pixelsInBox } from "@/tests/fixtures/planes";
import { followScratches } from "./follow-scratches";

const SIZE = { width: 320, height: 200 };
const LINE = pixelsInBox(SIZE, { left: 10, top: 100, width: 300, height: 4 });
const STRETCH = pixelsInBox(SIZE, { left: 10, top: 100, width: 60, height: 4 });
const CROSSING = pixelsInBox(SIZE, { left: 60, top: 0, width: 5, height: 200 });
const FAR_END = LINE[LINE.length - 1];

function atFarEnd(sure: number[], ropes: number[]) {
  const none = chancePlane(SIZE);
  const { detected, opinion } = followScratches(chancePlane(SIZE, [sure, 0.95]), {
    writing: none,
    ornament: none,
    rigging: chancePlane(SIZE, [ropes, 0.8]),
  });
  return { isDamage: detected.data[FAR_END] > 128, isRope: opinion.rigging.data[FAR_END] > 128 };
}

it("takes a whole line for a scratch when one stretch surely is", () => {
  expect(atFarEnd(STRETCH, LINE)).toEqual({ isDamage: true, isRope: false });
});

it("leaves a rope that a crack only crosses", () => {
  expect(atFarEnd(CROSSING, LINE)).toEqual({ isDamage: false, isRope: true });
});

it("leaves a ship's rigging, even where a crack runs along one rope", () => {
  expect(atFarEnd(STRETCH, [...LINE, ...CROSSING])).toEqual({ isDamage: false, isRope: true });
});
