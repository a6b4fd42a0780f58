import { clamp } from "@/lib/domain/numbers";
import { distance, type Point, type Quad } from "@/lib/domain/prepare/geometry";
import { medianOf } from "@/lib/imaging/pixels/measure";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { crossingOf } from "./hull";

const STATIONS = 48;
/** Corners are often round, torn or under a mount. */
const CORNER_SHARE = 0.06;
const STEPS = 12;
/** In levels. A step of this size counts half, so that one bold stretch cannot outvote a whole side. */
const CLEAR_STEP = 10;
/** In steps: how far beyond an edge its shadow has ended, and where nothing but ground is expected. */
const [PAST_SHADOW, GROUND_AT] = [2, 20];
/** In levels. A colour that is this far from the ground's is as likely to be paper. */
const OFF_GROUND = 6;
/** What an edge loses by having more paper beyond it. */
const INNER_EDGE_COST = 0.6;
/** What an end of a side loses at the limit of its reach. The nearer edge is likelier the one that the model saw. */
const DISTANCE_COST = 0.12;
/** In levels. Counting half only here, the paper's own edge beats the soft one of its shadow. */
const BOLD_STEP = 40;

/** Which edge wins: the most complete, the boldest, or the last before a ground of about this colour. */
export type Preference = "complete" | "boldest" | { ground: number[] };

/** With less support, a side shows no edge. */
export const LEAST_SUPPORT = 0.3;

export interface Side {
  from: Point;
  to: Point;
  /** How much of its length shows an edge, from 0 to 1. */
  support: number;
}

export function sidesOf(quad: Quad): Side[] {
  return quad.map((from, at) => ({ from, to: quad[(at + 1) % 4], support: 0 }));
}

export function cornersOf(sides: Side[]): Quad {
  return sides.map(({ from, to }, at) =>
    crossingOf(sides.at(at - 1)!.from, sides.at(at - 1)!.to, from, to),
  ) as Quad;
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
export function colourAlong(
  { data, width, height }: Raster,
  { from, to }: Side,
  share: number,
): number[] {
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

export const gapBetween = (first: number[], second: number[]): number =>
  Math.max(...first.map((level, channel) => Math.abs(level - second[channel])));

const clearness = (contrast: number, half: number): number => contrast / (contrast + half);

/** The usual colour round an outline. Beside any one side there may be a neighbour instead. */
export function groundRound(picture: Raster, sides: Side[], reach: number): number[] {
  const colours = sides.flatMap((side) =>
    [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => colourAlong(picture, shifted(side, reach), share)),
  );
  return [0, 1, 2].map((channel) => medianOf(colours.map((colour) => colour[channel])));
}

/** Moves a side to the straight edge that most of its length agrees on, within `reach` pixels. */
export function fitSide(
  picture: Raster,
  side: Side,
  reach: number,
  prefers: Preference = "complete",
): Side {
  const step = Math.max(reach / STEPS, 0.5);
  const offsets = Array.from({ length: 2 * STEPS + 1 }, (_, at) => (at - STEPS) * step);
  const shares = Array.from(
    { length: STATIONS },
    (_, at) => CORNER_SHARE + ((1 - 2 * CORNER_SHARE) * at) / (STATIONS - 1),
  );
  const blur = Math.round(Math.max(1, 1 / step));
  const innermost = -STEPS - blur;
  const lines = Array.from({ length: GROUND_AT - innermost + 1 }, (_, at) =>
    shifted(side, (innermost + at) * step),
  );
  const spots = shares.map((share) => {
    const colours = lines.map((line) => colourAlong(picture, line, share));
    const grounds = typeof prefers === "object" ? [prefers.ground, colours.at(-1)!] : undefined;
    return offsets.map((_, at) => {
      const contrast = gapBetween(colours[at], colours[at + 2 * blur]);
      const strength = clearness(contrast, CLEAR_STEP);
      const beyond = colours[at + blur + PAST_SHADOW];
      const offGround = grounds ? Math.min(...grounds.map((each) => gapBetween(beyond, each))) : 0;
      const paperBeyond = clearness(offGround ** 2, OFF_GROUND ** 2);
      const boldness = prefers === "boldest" ? clearness(contrast, BOLD_STEP) : strength;
      return { strength, merit: boldness * (1 - INNER_EDGE_COST * paperBeyond) };
    });
  });
  let [best, highest] = [side, -1];
  for (let first = 0; first <= 2 * STEPS; first++) {
    for (let last = 0; last <= 2 * STEPS; last++) {
      let [support, merit] = [0, 0];
      for (let at = 0; at < STATIONS; at++) {
        const spot = spots[at][Math.round(first + shares[at] * (last - first))];
        support += spot.strength / STATIONS;
        merit += spot.merit;
      }
      merit *= 1 - DISTANCE_COST * (((first - STEPS) ** 2 + (last - STEPS) ** 2) / STEPS ** 2);
      if (merit > highest)
        [best, highest] = [{ ...shifted(side, offsets[first], offsets[last]), support }, merit];
    }
  }
  return best;
}
