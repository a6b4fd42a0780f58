import { sum } from "@/lib/domain/numbers";
import type { Point } from "@/lib/domain/prepare/geometry";
import type { Face } from "./face";

/** In eye gaps. Landmarks that are nearer than this count alike, so that the warp is smooth. */
const SMOOTHING = 0.15;

export interface Counterpart extends Point {
  /** How much of the picture shows that place, for each pixel that shows this one. */
  area: number;
}

const cross = (first: Point, second: Point) => first.x * second.y - first.y * second.x;

/** Each landmark, with the one that mirrors it. */
function pairsOf({ landmarks: { eyes, brows, nose, mouth, oval } }: Face): [Point, Point][] {
  const twins = [eyes, brows].flatMap((sides) =>
    sides.flatMap((outline, side) =>
      outline.map((point, at): [Point, Point] => [point, sides[1 - side][at]]),
    ),
  );
  const halves = [nose, mouth, oval].flatMap((outline) =>
    outline.map((point, at): [Point, Point] => [point, outline.at(-at)!]),
  );
  return [...twins, ...halves];
}

/**
 * Gives the same place on the face's other side, by moving least squares: the affine map that best
 * fits the landmarks nearby. A turned head's far side is narrower than its near one, and so is this.
 */
export function mirrorOf(face: Face): (point: Point) => Counterpart {
  const pairs = pairsOf(face);
  const blur = (SMOOTHING * face.eyeGap) ** 2;
  return (point) => {
    const weights = pairs.map(
      ([{ x, y }]) => ((x - point.x) ** 2 + (y - point.y) ** 2 + blur) ** -2,
    );
    const total = sum(weights);
    const mean = (valueOf: (pair: [Point, Point]) => number) =>
      pairs.reduce((sofar, pair, at) => sofar + weights[at] * valueOf(pair), 0) / total;
    const [here, there] = [0, 1].map((end) => ({
      x: mean((pair) => pair[end].x),
      y: mean((pair) => pair[end].y),
    }));
    /** How a coordinate of either end varies with this end's x and y. */
    const spreadOf = (end: number, axis: keyof Point) => ({
      x: mean((pair) => pair[end][axis] * (pair[0].x - here.x)),
      y: mean((pair) => pair[end][axis] * (pair[0].y - here.y)),
    });
    const [ownX, ownY] = [spreadOf(0, "x"), spreadOf(0, "y")];
    const determinant = cross(ownX, ownY);
    const [slopeX, slopeY] = [spreadOf(1, "x"), spreadOf(1, "y")].map((spread) => ({
      x: cross(spread, ownY) / determinant,
      y: cross(ownX, spread) / determinant,
    }));
    const [across, down] = [point.x - here.x, point.y - here.y];
    return {
      x: there.x + slopeX.x * across + slopeX.y * down,
      y: there.y + slopeY.x * across + slopeY.y * down,
      area: -cross(slopeX, slopeY),
    };
  };
}
