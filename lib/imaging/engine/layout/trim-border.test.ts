import fc from "fast-check";
import { expect, test } from "vitest";
import { type Spot, trimBorder } from "./trim-border";

const SIZE = { width: 100, height: 100 };
const SCENERY: Spot = { part: "scenery", tone: 0.4 };
const PERSON: Spot = { part: "person", tone: 0.1 };
const WHITE: Spot = { part: "border", tone: 1 };
/** Mended, and so like the picture beside it. */
const LOSS: Spot = { ...SCENERY, part: "loss" };

type Where = (x: number, y: number) => boolean;

/** In percent: left, top, right and bottom. The first layer lies on top. */
function trimsOf(...layers: [Spot, Where][]) {
  const crop = trimBorder((x, y) => layers.find(([, is]) => is(x, y))?.[0] ?? SCENERY, SIZE);
  if (!crop) return null;
  const { left, top, width, height } = crop;
  return [left, top, 1 - left - width, 1 - top - height].map((share) =>
    Math.abs(Math.round(100 * share)),
  );
}

test("a ragged edge goes, and the other sides stay", () => {
  expect(trimsOf([LOSS, (x, y) => y >= 90 + (x % 3)])).toEqual([0, 0, 0, 11]);
});

test("a wide mount goes all round, also where it cuts a sitter off", () => {
  const isMount: Where = (x, y) => x < 20 || x >= 85 || y < 10 || y >= 70;
  const isSitter: Where = (x, y) => x > 40 && x < 70 && y > 25;
  expect(trimsOf([WHITE, isMount], [PERSON, isSitter])).toEqual([21, 11, 16, 31]);
});

test.each<[string, Spot, Where]>([
  ["a crack", LOSS, (x, y) => x === y],
  ["a crease beside the edge", LOSS, (_, y) => y >= 4 && y < 18],
  ["a net of cracks", LOSS, (x, y) => x % 8 === 4 || y % 8 === 4],
  ["a missing corner", LOSS, (x, y) => x + y < 30],
  ["a thin loss that was mended", LOSS, (x) => x < 3],
  ["an edge that looks like the picture", { ...SCENERY, part: "border" }, (x) => x < 5],
  ["blank paper", WHITE, () => true],
])("%s is not trimmed", (_, spot, where) => {
  expect(trimsOf([spot, where])).toBeNull();
});

test("a head loses nothing, however deep the tear around it", () => {
  const [depth, left] = [fc.integer({ min: 0, max: 40 }), fc.integer({ min: 0, max: 90 })];
  const property = fc.property(depth, depth, left, (tear, headTop, headLeft) => {
    const isHead: Where = (x, y) => y >= headTop && x >= headLeft && x < headLeft + 10;
    const trims = trimsOf([PERSON, isHead], [LOSS, (_, y) => y < tear]);
    expect(trims?.[1] ?? 0).toBeLessThanOrEqual(headTop);
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
});

test.each([
  [30, 13],
  [7, 7],
])("with a head at row %i, a tear 12 deep is trimmed by %i", (headTop, trim) => {
  const isHead: Where = (x, y) => y >= headTop && x >= 45 && x < 55;
  expect(trimsOf([PERSON, isHead], [LOSS, (_, y) => y < 12])).toEqual([0, trim, 0, 0]);
});
