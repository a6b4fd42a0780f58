import { centreOf, distance, type Point } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import type { Box } from "./tiles";

/** A closed line. The first pixel's centre is at 0. */
export type Outline = Point[];

/** The whole pixels that hold the points, as far as they lie in a picture of that size. */
export function boxAround(points: Point[], { width, height }: Size): Box {
  const span = (positions: number[], length: number) => {
    const start = Math.max(0, Math.round(Math.min(...positions)));
    return [start, Math.max(0, Math.min(length, Math.round(Math.max(...positions)) + 1) - start)];
  };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [[left, across], [top, down]] = [span(xs, width), span(ys, height)];
  return { left, top, width: across, height: down };
}

/** The index of each pixel whose centre lies inside. */
export function pixelsInside(outline: Outline, size: Size): number[] {
  const { top, height } = boxAround(outline, size);
  const pixels = [];
  for (let row = top; row < top + height; row++) {
    const crossings = outline
      .flatMap((from, at) => {
        const to = outline[(at + 1) % outline.length];
        if (from.y <= row === to.y <= row) return [];
        return from.x + ((row - from.y) / (to.y - from.y)) * (to.x - from.x);
      })
      .sort((first, second) => first - second);
    for (let at = 0; at < crossings.length; at += 2) {
      const end = Math.min(size.width, crossings[at + 1]);
      for (let column = Math.max(0, Math.ceil(crossings[at])); column < end; column++)
        pixels.push(row * size.width + column);
    }
  }
  return pixels;
}

/** Moves each point that many pixels further from the middle of them all. */
export function widened(outline: Outline, margin: number): Outline {
  const middle = centreOf(outline);
  return outline.map(({ x, y }) => {
    const gain = margin / (distance(middle, { x, y }) || 1);
    return { x: x + (x - middle.x) * gain, y: y + (y - middle.y) * gain };
  });
}
