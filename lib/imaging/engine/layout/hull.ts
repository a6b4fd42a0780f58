import {
  areaOf,
  bend,
  boxCorners,
  mapQuad,
  type Point,
  type Quad,
  rotatePoint,
} from "@/lib/domain/prepare/geometry";

/** Clockwise, by Andrew's monotone chain. */
export function convexHull(points: Point[]): Point[] {
  const chain = (ordered: Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of ordered) {
      while (kept.length > 1 && bend(kept.at(-2)!, kept.at(-1)!, point) <= 0) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  const sorted = points.toSorted((first, second) => first.x - second.x || first.y - second.y);
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function rectangleAround(points: Point[], angle: number): Quad {
  const level = points.map((point) => rotatePoint(point, -angle));
  const [xs, ys] = [level.map(({ x }) => x), level.map(({ y }) => y)];
  const box = boxCorners(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
  return mapQuad(box, (corner) => rotatePoint(corner, angle));
}

/** The smallest one always has a side along one of the hull's. */
export function smallestRectangle(hull: Point[]): Quad {
  return hull
    .map((point, at) => rectangleAround(hull, angleOf(point, hull[(at + 1) % hull.length])))
    .reduce((best, other) => (areaOf(other) < areaOf(best) ? other : best));
}

/** Where the line through the first two points meets that through the last two. */
export function crossingOf(a: Point, b: Point, c: Point, d: Point): Point {
  const share = bend(c, d, a) / (bend(c, d, a) - bend(c, d, b));
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

/** Drops sides until four are left: each time the one whose neighbours, extended, add least. */
export function enclosingQuad(hull: Point[]): Quad | null {
  let points = hull;
  while (points.length > 4) {
    const at = (index: number) => points.at(index % points.length)!;
    const choices = points.map((point, index) => {
      const corner = crossingOf(at(index - 1), point, at(index + 1), at(index + 2));
      return { index, corner, added: bend(point, corner, at(index + 1)) };
    });
    const [best] = choices.filter(({ added }) => added >= 0).sort((a, b) => a.added - b.added);
    if (!best) return null;
    points = points.with(best.index, best.corner).toSpliced((best.index + 1) % points.length, 1);
  }
  return points.length === 4 ? (points as Quad) : null;
}
