import fc from "fast-check";
import { expect, it } from "vitest";
import { cutsField } from "../schemas/cuts";
import { cutOfCrop, moveFrame, turnCrop, wholeCrop } from "./crop";
import { cutSize, isLargeEnough } from "./cuts";
import { changesNothing } from "./edits";
import { sideLengths, scaleQuad } from "./geometry";

const picture = { width: 901, height: 600 };
const place = fc.integer({ min: -800, max: 800 });
const action = fc.oneof(
  fc.record({ quarter: fc.constantFrom(1 as const, -1 as const) }),
  fc.record({ tenths: fc.integer({ min: -300, max: 300 }) }),
  fc.record({
    edges: fc.record(
      { left: place, top: place, right: place, bottom: place },
      { requiredKeys: [] },
    ),
  }),
);

it("keeps the frame a rectangle on the picture, whatever the customer does", () => {
  fc.assert(
    fc.property(fc.array(action, { maxLength: 12 }), (actions) => {
      const crop = actions.reduce((current, next) => {
        if ("quarter" in next) return turnCrop(current, next.quarter);
        if ("tenths" in next) return { ...current, angle: next.tenths / 10 };
        return moveFrame(current, picture, next.edges);
      }, wholeCrop(picture));

      const cut = cutOfCrop(crop, picture);
      expect(cutsField.safeParse([cut]).success).toBe(true);
      for (const value of cut.flatMap(({ x, y }) => [x, y]))
        expect(Math.abs(value - 0.5)).toBeLessThan(0.500001);
      const [top, right, bottom, left] = sideLengths(scaleQuad(cut, picture));
      expect([top - bottom, right - left]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
    }),
    { seed: 6 },
  );
});

it("swaps the sides with a quarter turn, and four change nothing", () => {
  const once = turnCrop(wholeCrop(picture), 1);
  expect(cutSize(cutOfCrop(once, picture), picture)).toEqual({ width: 600, height: 901 });
  expect(changesNothing([cutOfCrop(once, picture)])).toBe(false);
  const round = turnCrop(turnCrop(turnCrop(once, 1), 1), 1);
  expect(changesNothing([cutOfCrop(round, picture)])).toBe(true);
});

it("stops an edge before it meets the opposite one", () => {
  const crop = moveFrame(wholeCrop(picture), picture, { left: 5000 });
  expect(cutSize(cutOfCrop(crop, picture), picture)).toEqual({ width: 30, height: 600 });
  expect(isLargeEnough(cutOfCrop(crop, picture), picture)).toBe(true);
});
