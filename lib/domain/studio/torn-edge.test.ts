import fc from "fast-check";
import { expect, test } from "vitest";
import { headOf } from "@/lib/domain/results/heads";
import { trimTornEdge } from "./torn-edge";

const SIZE = { width: 100, height: 100 };

test("a ragged edge goes, and the other sides stay", () => {
  expect(trimTornEdge((x, y) => y >= 90 + (x % 3), SIZE, [])).toEqual({
    left: 0,
    top: 0,
    width: 1,
    height: 0.9,
  });
});

test.each<[string, (x: number, y: number) => boolean]>([
  ["a crack", (x, y) => x === y],
  ["a crease beside the edge", (_, y) => y >= 4 && y < 18],
  ["a net of cracks", (x, y) => x % 8 === 4 || y % 8 === 4],
  ["a missing corner", (x, y) => x + y < 30],
])("%s is no torn edge", (_, isRepaired) => {
  expect(trimTornEdge(isRepaired, SIZE, [])).toBeNull();
});

test("the trim stops at the hat of a known face", () => {
  const face = { left: 0.4, top: 0.25, width: 0.2, height: 0.2 };
  const crop = trimTornEdge((_, y) => y < 12, SIZE, [face]);
  expect(crop?.top).toBe(headOf(face).top);
});

test("a head that nobody found loses no more than 3% of the side, however deep the tear around it", () => {
  const [depth, left] = [fc.integer({ min: 0, max: 40 }), fc.integer({ min: 0, max: 90 })];
  const property = fc.property(depth, depth, left, (tear, headTop, headLeft) => {
    const isHead = (x: number, y: number) => y >= headTop && x >= headLeft && x < headLeft + 10;
    const crop = trimTornEdge((x, y) => y < tear && !isHead(x, y), SIZE, []);
    expect(100 * (crop?.top ?? 0)).toBeLessThan(Math.min(tear, headTop + 3) + 0.001);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
