import fc from "fast-check";
import { expect, test } from "vitest";
import { PAINT, paintStrokes } from "./paint-strokes";
import { findStrokeRefusal } from "./stroke-limits";
import { strokeOverSuggestion } from "./suggestions";

const PHOTO = { width: 400, height: 300 };

test("the stroke for a suggestion is allowed, and covers the inside of its outline", () => {
  const [place, reach] = [fc.integer({ min: 60, max: 240 }), fc.integer({ min: 2, max: 50 })];
  const property = fc.property(place, place, reach, reach, (x, y, across, down) => {
    const outline = Array.from({ length: 16 }, (_, at) => [
      (x + across * Math.cos((at * Math.PI) / 8)) / PHOTO.width,
      (y + down * Math.sin((at * Math.PI) / 8)) / PHOTO.height,
    ]);
    const stroke = strokeOverSuggestion({ chance: 0.4, outline }, PHOTO);
    expect(findStrokeRefusal([stroke], PHOTO)).toBeNull();
    const isInside = (at: number) =>
      Math.hypot(((at % PHOTO.width) - x) / across, (Math.floor(at / PHOTO.width) - y) / down) <
      0.9;
    return paintStrokes([stroke], PHOTO, PHOTO).every(
      (paint, at) => paint === PAINT.mend || !isInside(at),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  [
    "slanted",
    [
      [100, 100],
      [102, 100],
      [202, 200],
      [200, 200],
    ],
  ],
  [
    "bent",
    [
      [100, 100],
      [150, 200],
      [200, 100],
      [202, 100],
      [150, 204],
      [98, 100],
    ],
  ],
])("the stroke for a %s crack keeps to the crack", (_, corners) => {
  const outline = corners.map(([x, y]) => [x / PHOTO.width, y / PHOTO.height]);
  const paint = paintStrokes([strokeOverSuggestion({ chance: 0.4, outline }, PHOTO)], PHOTO, PHOTO);
  expect(paint[200 * PHOTO.width + corners[2][0] - 1] || paint[202 * PHOTO.width + 150]).toBe(
    PAINT.mend,
  );
  expect(paint.filter(Boolean).length).toBeLessThan(1500);
});
