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

/** Drops the least prominent point until four are left. */
export function fourCorners(hull: Point[]): Quad {
  const points = [...hull];
  while (points.length > 4) {
    const prominence = points.map((point, at) =>
      bend(points.at(at - 1)!, point, points[(at + 1) % points.length]),
    );
    points.splice(prominence.indexOf(Math.min(...prominence)), 1);
  }
  return points as Quad;
}
