import { centreOf, type Point } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";

/** x' = xx·x + xy·y + x0, and y' = yx·x + yy·y + y0. */
export type Affine = Record<"xx" | "xy" | "x0" | "yx" | "yy" | "y0", number>;

export interface Pair {
  from: Point;
  to: Point;
}

export function moved({ x, y }: Point, { xx, xy, x0, yx, yy, y0 }: Affine): Point {
  return { x: xx * x + xy * y + x0, y: yx * x + yy * y + y0 };
}

export const scaleOf = ({ xx, xy, yx, yy }: Affine) => Math.sqrt(Math.abs(xx * yy - xy * yx));

/** The sum of each product of two coordinates, measured from the middles. */
function momentsOf(pairs: Pair[]) {
  const start = centreOf(pairs.map(({ from }) => from));
  const end = centreOf(pairs.map(({ to }) => to));
  const sums = { xx: 0, xy: 0, yy: 0, ux: 0, uy: 0, vx: 0, vy: 0 };
  for (const { from, to } of pairs) {
    const [x, y, u, v] = [from.x - start.x, from.y - start.y, to.x - end.x, to.y - end.y];
    sums.xx += x * x;
    sums.xy += x * y;
    sums.yy += y * y;
    sums.ux += u * x;
    sums.uy += u * y;
    sums.vx += v * x;
    sums.vy += v * y;
  }
  return { ...sums, middles: { from: start, to: end } };
}

function through({ from, to }: Pair, linear: Omit<Affine, "x0" | "y0">): Affine {
  const turned = moved(from, { ...linear, x0: 0, y0: 0 });
  return { ...linear, x0: to.x - turned.x, y0: to.y - turned.y };
}

/** The turn, scale and shift with the least squared error. */
export function fitSimilarity(pairs: Pair[]): Affine {
  const { xx, yy, ux, uy, vx, vy, middles } = momentsOf(pairs);
  const [cos, sin] = [(ux + vy) / (xx + yy), (vx - uy) / (xx + yy)];
  return through(middles, { xx: cos, xy: -sin, yx: sin, yy: cos });
}

/** Also stretches and shears, so the points must not lie on one line. */
export function fitAffine(pairs: Pair[]): Affine {
  const { xx, xy, yy, ux, uy, vx, vy, middles } = momentsOf(pairs);
  const spread = xx * yy - xy * xy;
  return through(middles, {
    xx: (ux * yy - uy * xy) / spread,
    xy: (uy * xx - ux * xy) / spread,
    yx: (vx * yy - vy * xy) / spread,
    yy: (vy * xx - vx * xy) / spread,
  });
}

export function inverseOf({ xx, xy, x0, yx, yy, y0 }: Affine): Affine {
  const area = xx * yy - xy * yx;
  return through(
    { from: { x: x0, y: y0 }, to: { x: 0, y: 0 } },
    { xx: yy / area, xy: -xy / area, yx: -yx / area, yy: xx / area },
  );
}

export function chained(...steps: Affine[]): Affine {
  return steps.reduce((first, next) => {
    const { x: x0, y: y0 } = moved({ x: first.x0, y: first.y0 }, next);
    return {
      xx: next.xx * first.xx + next.xy * first.yx,
      xy: next.xx * first.xy + next.xy * first.yy,
      yx: next.yx * first.xx + next.yy * first.yx,
      yy: next.yx * first.xy + next.yy * first.yy,
      x0,
      y0,
    };
  });
}

/** Between two sizes of one picture. The first pixel's centre is at 0. */
export function rescaling(from: Size, to: Size): Affine {
  const scale = to.width / from.width;
  return { xx: scale, xy: 0, x0: (scale - 1) / 2, yx: 0, yy: scale, y0: (scale - 1) / 2 };
}

/** From a picture that has been turned clockwise by so many quarters, back to that of `size`. */
export function turningBack({ width, height }: Size, quarters: number): Affine {
  const [right, bottom] = [width - 1, height - 1];
  return [
    { xx: 1, xy: 0, x0: 0, yx: 0, yy: 1, y0: 0 },
    { xx: 0, xy: 1, x0: 0, yx: -1, yy: 0, y0: bottom },
    { xx: -1, xy: 0, x0: right, yx: 0, yy: -1, y0: bottom },
    { xx: 0, xy: -1, x0: right, yx: 1, yy: 0, y0: 0 },
  ][quarters];
}
