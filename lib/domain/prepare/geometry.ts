import { Size } from "../size";

export interface Point {
  x: number;
  y: number;
}

/** Clockwise, starting at the corner that becomes the top left. */
export type Quad = [Point, Point, Point, Point];

export function mapQuad(quad: Quad, change: (corner: Point, index: number) => Point): Quad {
  return quad.map(change) as Quad;
}

export function scaleQuad(quad: Quad, { width, height }: Size): Quad {
  return mapQuad(quad, ({ x, y }) => ({ x: x * width, y: y * height }));
}

/** From pixels to fractions of the picture's width and height. */
export function toFractions(quad: Quad, { width, height }: Size): Quad {
  return mapQuad(quad, ({ x, y }) => ({ x: x / width, y: y / height }));
}

export function boxCorners(left: number, top: number, right: number, bottom: number): Quad {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Top, right, bottom, left. */
export function sideLengths(quad: Quad): number[] {
  return quad.map((corner, index) => distance(corner, quad[(index + 1) % 4]));
}

/** Clockwise on screen, about the origin. */
export function rotatePoint({ x, y }: Point, radians: number): Point {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function centreOf(points: Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

/** Twice the area of the triangle: positive when the path through the points bends clockwise. */
export function bend(first: Point, second: Point, third: Point): number {
  return (second.x - first.x) * (third.y - first.y) - (second.y - first.y) * (third.x - first.x);
}

export function areaOf([a, b, c, d]: Quad): number {
  return (bend(a, b, c) + bend(a, c, d)) / 2;
}

/** False for crossed, dented and mirrored outlines. */
export function isConvex(quad: Quad): boolean {
  return quad.every((corner, at) => bend(corner, quad[(at + 1) % 4], quad[(at + 2) % 4]) > 0);
}

export function contains(quad: Quad, point: Point): boolean {
  return quad.every((corner, at) => bend(corner, quad[(at + 1) % 4], point) >= 0);
}

/** The same outline, giving a picture turned clockwise by so many quarters. */
export function turnQuad(quad: Quad, quarters: number): Quad {
  return mapQuad(quad, (_, index) => quad[(((index - quarters) % 4) + 4) % 4]);
}
