import fc from "fast-check";
import { expect, test } from "vitest";
import type { Point, Stroke } from "./edits";
import { PAINT, paintStrokes, repairStrokeAt } from "./paint-strokes";
import { findStrokeRefusal } from "./stroke-limits";
import { passesOf } from "./stroke-passes";

const SIZE = { width: 30, height: 20 };
const point = fc.tuple(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 0, max: 20 }));

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1);
  const nearest = Math.min(1, Math.max(0, along));
  return Math.hypot(x - fromX - nearest * across, y - fromY - nearest * down);
}

test("a stroke paints exactly the pixels within its radius", () => {
  const property = fc.property(point, point, fc.integer({ min: 1, max: 9 }), (from, to, radius) => {
    const plane = paintStrokes([{ brush: "mend", radius, points: [from, to] }], SIZE, SIZE);
    return plane.every((paint, index) => {
      const centre: Point = [(index % SIZE.width) + 0.5, Math.floor(index / SIZE.width) + 0.5];
      const beyond = distanceToSegment(centre, from, to) - radius;
      return Math.abs(beyond) < 1e-9 || paint === (beyond < 0 ? PAINT.mend : 0);
    });
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test("a small copy gets the same strokes in proportion, the later on top", () => {
  const strokes: Stroke[] = [
    { brush: "mend", radius: 50, points: [[100, 100]] },
    { brush: "keep", radius: 20, points: [[100, 100]] },
  ];
  const plane = paintStrokes(strokes, { width: 300, height: 200 }, SIZE);
  expect([10, 13, 16].map((x) => plane[10 * SIZE.width + x])).toEqual([PAINT.keep, PAINT.mend, 0]);
});

const PHOTO = { width: 1000, height: 500 };
const dab: Stroke = { brush: "mend", radius: 50, points: [[500, 250]] };
const band = (y: number): Stroke => ({
  ...dab,
  points: [
    [0, y],
    [1000, y],
  ],
});

const mendAt = (x: number): Stroke => ({ brush: "mend", radius: 20, points: [[x, 100]] });
const copyTo = (x: number, from: number): Stroke => ({
  ...mendAt(x),
  brush: "copy",
  source: [from, 100],
});

test("Mend waits for a copy only where it meets that or its source", () => {
  const [copy, apart, onCopy, onSource] = [copyTo(100, 500), mendAt(300), mendAt(110), mendAt(510)];
  expect(passesOf([copy, apart], PHOTO)).toEqual([{ mends: [apart], copies: [[copy]] }]);
  for (const later of [onCopy, onSource])
    expect(passesOf([copy, later], PHOTO)).toEqual([
      { mends: [], copies: [[copy]] },
      { mends: [later], copies: [] },
    ]);
});

test("aligned strokes make one copy, unless one copies what another has painted", () => {
  const countsOf = (...strokes: Stroke[]) =>
    passesOf(strokes, PHOTO)[0].copies.map(({ length }) => length);
  expect(countsOf(copyTo(100, 500), copyTo(130, 530), copyTo(160, 700))).toEqual([2, 1]);
  expect(countsOf(copyTo(200, 100), copyTo(300, 200))).toEqual([1, 1]);
  const mirrored = [copyTo(100, 500), copyTo(130, 470)].map((each) => ({
    ...each,
    isMirrored: true,
  }));
  expect(countsOf(...mirrored)).toEqual([2]);
});

test("a point belongs to the latest repair of her own that still shows there", () => {
  const strokes = [mendAt(100), copyTo(120, 500), { ...mendAt(140), brush: "keep" } as Stroke];
  const found = [90, 110, 130, 300].map((x) => repairStrokeAt([x, 100], strokes, PHOTO));
  expect(found).toEqual([strokes[0], strokes[1], undefined, undefined]);
});

/** No two are aligned, so each is a copy of its own. */
const diagonalCopies = (count: number): Stroke[] =>
  Array.from({ length: count }, (_, from) => ({
    ...copyTo(0, from),
    radius: 1,
    points: [
      [0, 0],
      [1000, 500],
    ],
  }));
const mendedAllOver = [50, 150, 250, 350, 450].map(band);
const keptAllOver = mendedAllOver.map((stroke): Stroke => ({ ...stroke, brush: "keep" }));

test.each<[string, Stroke[]]>([
  ["Too many copies reach far", diagonalCopies(11)],
  [
    "too much of the photo again",
    [...mendedAllOver, copyTo(100, 500), ...mendedAllOver, ...keptAllOver],
  ],
  ["at most 200 brush strokes", Array(201).fill(dab)],
  ["at most 10,000 points", [{ ...dab, points: Array(10_001).fill([1, 1]) }]],
  ["must lie on the photo", [{ ...dab, points: [[1001, 0]] }]],
  ["radius can be at most 50 pixels", [{ ...dab, radius: 51 }]],
  ["Mend can cover at most 25% of a photo", [band(100), band(300)]],
  [
    "Copy can cover at most 25% of a photo",
    [100, 300].map((y) => ({ ...copyTo(0, 0), ...band(y), brush: "copy" })),
  ],
  ["The place to copy from must lie on the photo", [copyTo(100, 1001)]],
  ["at most 10 times", Array.from({ length: 11 }, () => [copyTo(100, 500), mendAt(100)]).flat()],
])("refuses with: %s", (message, strokes) => {
  expect(findStrokeRefusal(strokes, PHOTO)).toContain(message);
});

test("accepts strokes at the limits, and Keep over any share", () => {
  const keeps = [50, 150, 250].map((y): Stroke => ({ ...band(y), brush: "keep" }));
  expect(findStrokeRefusal([...Array(197).fill(dab), ...keeps], PHOTO)).toBeNull();
});

test.each([
  [
    "Mend all over that Keep takes back, which earlier releases stored",
    [...mendedAllOver, ...keptAllOver],
  ],
  ["ten copies right across the photo", diagonalCopies(10)],
  ["200 small copies", Array.from({ length: 200 }, (_, from) => copyTo(100, from))],
])("accepts %s", (_, strokes) => {
  expect(findStrokeRefusal(strokes, PHOTO)).toBeNull();
});
