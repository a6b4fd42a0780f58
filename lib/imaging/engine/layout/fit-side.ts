import { clamp, sum } from "@/lib/domain/numbers";
import { distance, type Point } from "@/lib/domain/prepare/geometry";
import type { Raster } from "@/lib/imaging/pixels/raster";

const STATIONS = 48;
/** Corners are often round, torn or under a mount. */
const CORNER_SHARE = 0.06;
const STEPS = 12;
/** In levels. A step of this size counts half, so that one bold stretch cannot outvote a whole side. */
const CLEAR_STEP = 10;

export interface Side {
  from: Point;
  to: Point;
  /** How much of its length shows an edge, from 0 to 1. */
  support: number;
}

/** Moves the two ends outwards, which on a clockwise outline is to the left. */
export function shifted({ from, to, support }: Side, first: number, last = first): Side {
  const length = distance(from, to);
  const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
  return {
    from: { x: from.x + first * x, y: from.y + first * y },
    to: { x: to.x + last * x, y: to.y + last * y },
    support,
  };
}

/** The mean of a short stretch along the side, which evens out grain and weave. */
function colourAlong({ data, width, height }: Raster, { from, to }: Side, share: number): number[] {
  const colour = [0, 0, 0];
  for (let sample = -3; sample <= 3; sample++) {
    const along = share + sample / (8 * STATIONS);
    const x = clamp(Math.floor(from.x + along * (to.x - from.x)), 0, width - 1);
    const y = clamp(Math.floor(from.y + along * (to.y - from.y)), 0, height - 1);
    for (let channel = 0; channel < 3; channel++)
      colour[channel] += data[(y * width + x) * 3 + channel] / 7;
  }
  return colour;
}

/** Moves a side to the straight edge that most of its length agrees on, within `reach` pixels. */
export function fitSide(picture: Raster, side: Side, reach: number): Side {
  const step = Math.max(reach / STEPS, 0.5);
  const offsets = Array.from({ length: 2 * STEPS + 1 }, (_, at) => (at - STEPS) * step);
  const shares = Array.from(
    { length: STATIONS },
    (_, at) => CORNER_SHARE + ((1 - 2 * CORNER_SHARE) * at) / (STATIONS - 1),
  );
  const strengths = shares.map((share) =>
    offsets.map((offset) => {
      const [inner, outer] = [-1, 1].map((way) =>
        colourAlong(picture, shifted(side, offset + way * Math.max(step, 1)), share),
      );
      const contrast = Math.max(...inner.map((level, channel) => Math.abs(level - outer[channel])));
      return contrast / (contrast + CLEAR_STEP);
    }),
  );
  let [best, highest] = [side, -1];
  for (let first = 0; first <= 2 * STEPS; first++) {
    for (let last = 0; last <= 2 * STEPS; last++) {
      const support =
        sum(shares.map((share, at) => strengths[at][Math.round(first + share * (last - first))])) /
        STATIONS;
      // Of two edges, the nearer is likelier to be the one that the model saw.
      const merit =
        support * (1 - 0.2 * (((first - STEPS) ** 2 + (last - STEPS) ** 2) / STEPS ** 2));
      if (merit > highest)
        [best, highest] = [{ ...shifted(side, offsets[first], offsets[last]), support }, merit];
    }
  }
  return best;
}
