import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "@/lib/domain/prepare/geometry";
import { chained, fitAffine, fitSimilarity, inverseOf, moved } from "./affine";

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const [stretch, shear, shift] = [between(0.5, 2), between(-0.4, 0.4), between(-99, 99)];
const affine = fc.record({ xx: stretch, yy: stretch, xy: shear, yx: shear, x0: shift, y0: shift });
const CORNERS = [
  { x: 0, y: 0 },
  { x: 80, y: 5 },
  { x: 10, y: 60 },
];
const POINT = { x: 33, y: -7 };
const RUNS = { seed: 37 };

test("a map is found again from its points, and undone by its inverse", () => {
  const property = fc.property(affine, (map) => {
    const found = fitAffine(CORNERS.map((from) => ({ from, to: moved(from, map) })));
    expect(distance(moved(POINT, chained(found, inverseOf(map))), POINT)).toBeLessThan(1e-6);
  });
  fc.assert(property, RUNS);
});

test("two points give a turn and a scale", () => {
  const property = fc.property(affine, (any) => {
    const map = { ...any, yy: any.xx, xy: -any.yx };
    const found = fitSimilarity(CORNERS.slice(1).map((from) => ({ from, to: moved(from, map) })));
    expect(distance(moved(POINT, found), moved(POINT, map))).toBeLessThan(1e-6);
  });
  fc.assert(property, RUNS);
});
