import type { Size } from "../size";
import { type Point, type Quad, sideLengths } from "./geometry";

/** Takes (u, v) in the unit square to ((a·u + b·v + c) / w, (d·u + e·v + f) / w), w = g·u + h·v + 1. */
export type Projection = Record<"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h", number>;

export function projectionOnto([p0, p1, p2, p3]: Quad): Projection {
  const skew = { x: p0.x - p1.x + p2.x - p3.x, y: p0.y - p1.y + p2.y - p3.y };
  const right = { x: p1.x - p2.x, y: p1.y - p2.y };
  const bottom = { x: p3.x - p2.x, y: p3.y - p2.y };
  const determinant = right.x * bottom.y - bottom.x * right.y;
  const g = (skew.x * bottom.y - bottom.x * skew.y) / determinant;
  const h = (right.x * skew.y - skew.x * right.y) / determinant;
  return {
    a: p1.x - p0.x + g * p1.x,
    b: p3.x - p0.x + h * p3.x,
    c: p0.x,
    d: p1.y - p0.y + g * p1.y,
    e: p3.y - p0.y + h * p3.y,
    f: p0.y,
    g,
    h,
  };
}

export function project({ a, b, c, d, e, f, g, h }: Projection, u: number, v: number): Point {
  const w = g * u + h * v + 1;
  return { x: (a * u + b * v + c) / w, y: (d * u + e * v + f) / w };
}

/** A phone's main lens, in lengths of the picture's longer side. */
const USUAL_FOCAL_LENGTH = 0.8;
/** How far from square a corner may seem (as a cosine) through inexact corners alone. */
const SQUARENESS_NOISE = 0.015;

/**
 * Width over height of the rectangle that a camera saw as `quad`. The focal length is the one that
 * makes its corners square, held near a phone's because a tilt about one axis does not reveal it.
 */
function aspectSeenByCamera(quad: Quad, { width, height }: Size): number {
  const { a, b, d, e, g, h } = projectionOnto(quad);
  let best = { cost: Infinity, aspect: 1 };
  for (let stops = -1; stops <= 2; stops += 0.02) {
    const focal = USUAL_FOCAL_LENGTH * Math.max(width, height) * 2 ** stops;
    const across = [a - (g * width) / 2, d - (g * height) / 2, g * focal];
    const down = [b - (h * width) / 2, e - (h * height) / 2, h * focal];
    const [acrossLength, downLength] = [Math.hypot(...across), Math.hypot(...down)];
    const product = across.reduce((sum, value, axis) => sum + value * down[axis], 0);
    const cost = (product / acrossLength / downLength / SQUARENESS_NOISE) ** 2 + (2 * stops) ** 2;
    if (cost < best.cost) best = { cost, aspect: acrossLength / downLength };
  }
  return best.aspect;
}

/** Opposite sides that differ by less than `from` are a flat scan; by more than `to`, a tilted shot. */
const TAPER = { from: 0.02, to: 0.06 };

/** The true proportions of a print with these corners, in pixels of a picture of this size. */
export function printAspect(quad: Quad, picture: Size): number {
  const [top, right, bottom, left] = sideLengths(quad);
  const flat = (top + bottom) / (left + right);
  const taper = Math.max(Math.abs(Math.log(top / bottom)), Math.abs(Math.log(left / right)));
  if (taper <= TAPER.from) return flat;
  const trust = Math.min(1, (taper - TAPER.from) / (TAPER.to - TAPER.from));
  return flat * (aspectSeenByCamera(quad, picture) / flat) ** trust;
}
