import {
  bend,
  centreOf,
  distance,
  isConvex,
  type Point,
  type Quad,
  sideLengths,
} from "@/lib/domain/prepare/geometry";
import { readSharpness } from "./crossings";
import { angleOf, rectangleAround } from "./hull";
import type { Scene } from "./scene";
import { dot, mean } from "./statistics";
import { type Reach, type Side, traceSide } from "./trace-side";

export interface Outline {
  corners: Quad;
  isRectangle: boolean;
  /** Of each side, from 0 to 1. */
  supports: number[];
  /** The length of outline that was seen, less some of that which was not. */
  merit: number;
}

/** A side with less squared support than this counts against its outline. */
const UNSEEN_COST = 0.25;
const MIN_SIDE = 24;
const MAX_ASPECT = 5;
/** How much longer than the opposite one a side can look through a camera. */
const MAX_TAPER = 2;
/** Sides within this angle of each other, in radians, belong to one rectangle. */
const SAME_ANGLE = 0.02;
/** Four free sides can follow anything, so they must do clearly better than a rectangle. */
const FREE_SIDES_HANDICAP = 0.22;

function meetingPoint(first: Side, second: Side): Point {
  const before = bend(second.from, second.to, first.from);
  const share = before / (before - bend(second.from, second.to, first.to));
  return {
    x: first.from.x + share * (first.to.x - first.from.x),
    y: first.from.y + share * (first.to.y - first.from.y),
  };
}

function cornersOf(sides: Side[]): Quad {
  return sides.map((side, at) => meetingPoint(sides.at(at - 1)!, side)) as Quad;
}

function isPlausible(quad: Quad, scene: Scene): boolean {
  const lengths = sideLengths(quad);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  const fits = longest < scene.width + scene.height;
  const isBalanced = lengths.every((length, at) => length <= MAX_TAPER * lengths[(at + 2) % 4]);
  return (
    isConvex(quad) && fits && isBalanced && shortest >= MIN_SIDE && longest <= MAX_ASPECT * shortest
  );
}

function traceSides(scene: Scene, quad: Quad, reach: Reach): Side[] {
  return quad.map((corner, at) => traceSide(scene, corner, quad[(at + 1) % 4], reach));
}

/** The rectangle that agrees with the best-seen sides. */
function squareUp(sides: Side[]): Quad {
  const weights = sides.map(({ from, to, support }) => distance(from, to) * support ** 2 + 1e-6);
  const angles = sides.map(({ from, to }) => angleOf(from, to));
  const offsetsFrom = (angle: number): number[] =>
    angles.map(
      (other) => Math.atan2(Math.sin(4 * (other - angle)), Math.cos(4 * (other - angle))) / 4,
    );
  const votesFor = (angle: number): number[] =>
    offsetsFrom(angle).map((offset, at) => (Math.abs(offset) < SAME_ANGLE ? weights[at] : 0));
  const winner = angles.reduce((best, angle) =>
    mean(votesFor(angle)) > mean(votesFor(best)) ? angle : best,
  );
  const votes = votesFor(winner);
  const angle = winner + dot(votes, offsetsFrom(winner)) / (4 * mean(votes));
  return rectangleAround(
    sides.map(({ from, to }) => centreOf([from, to])),
    angle,
  );
}

function judge(scene: Scene, sides: Side[], isRectangle: boolean): Outline[] {
  const corners = cornersOf(sides);
  if (!isPlausible(corners, scene)) return [];
  const supports = sides.map(({ support }) => support);
  const gains = supports.map(
    (support) => support ** 2 - UNSEEN_COST - (isRectangle ? 0 : FREE_SIDES_HANDICAP),
  );
  return [{ corners, isRectangle, supports, merit: dot(sideLengths(corners), gains) }];
}

/** The outlines that a rough guess settles into: a rectangle, and one in perspective. */
export function fitOutlines(scene: Scene, guess: Quad): Outline[] {
  if (!isPlausible(guess, scene)) return [];
  const size = mean(sideLengths(guess));
  const wide = { inward: 6 + 0.1 * size, outward: 6 + 0.15 * size, tilt: 0.12 * size };
  const rough = traceSides(scene, guess, wide);
  const outlines = [];

  const free = cornersOf(rough);
  if (isPlausible(free, scene)) {
    const sides = traceSides(scene, free, { inward: 5, outward: 5, tilt: 6 });
    if (sides.every(({ support }) => support > 0.4)) outlines.push(...judge(scene, sides, false));
  }

  const square = squareUp(rough);
  if (!isPlausible(square, scene)) return outlines;
  // A pale sky on a white page leaves the guess well short of the photo's real edge.
  const widened = cornersOf(
    rough.map((_, at) => {
      const [from, to] = [square[at], square[(at + 1) % 4]];
      const near = traceSide(scene, from, to, { inward: 4, outward: 4, tilt: 0 });
      if (near.support > 0.8) return near;
      return traceSide(scene, from, to, { inward: wide.inward, outward: 0.6 * size, tilt: 0 });
    }),
  );
  for (const rectangle of [square, widened].filter((quad) => isPlausible(quad, scene))) {
    const settled = squareUp(traceSides(scene, rectangle, { inward: 3, outward: 3, tilt: 4 }));
    if (!isPlausible(settled, scene)) continue;
    outlines.push(
      ...judge(scene, traceSides(scene, settled, { inward: 3, outward: 3, tilt: 0 }), true),
    );
  }
  return outlines;
}

/** Draws each clearly seen side in from the rim of the print's shadow to the print itself. */
export function sharpenOutline(scene: Scene, outline: Outline): Outline {
  const { corners, supports, isRectangle } = outline;
  const inward = Math.min(6, 0.025 * Math.min(...sideLengths(corners)));
  const sides = supports.map((support, at) => {
    const [from, to] = [corners[at], corners[(at + 1) % 4]];
    if (support < 0.6) return { from, to, support };
    return {
      ...traceSide(scene, from, to, { inward, outward: 0, tilt: 4 }, readSharpness),
      support,
    };
  });
  const sharpened = isRectangle ? squareUp(sides) : cornersOf(sides);
  return isPlausible(sharpened, scene) ? { ...outline, corners: sharpened } : outline;
}
