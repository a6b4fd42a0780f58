import type { Size } from "@/lib/domain/size";
import type { Box } from "./tiles";

/** The bar that lies and spreads as a region's pixels do. */
export interface Shape {
  length: number;
  width: number;
}

/** A bar of length L has a variance of L² / 12 along it. */
const BAR = 12;

export function shapeOf({ width: stride }: Size, region: number[]): Shape {
  const mean = (measure: (x: number, y: number) => number) =>
    region.reduce((sum, index) => sum + measure(index % stride, Math.floor(index / stride)), 0) /
    region.length;
  const [middleX, middleY] = [mean((x) => x), mean((_, y) => y)];
  const across = mean((x) => (x - middleX) ** 2);
  const down = mean((_, y) => (y - middleY) ** 2);
  const together = mean((x, y) => (x - middleX) * (y - middleY));

  const stretch = Math.hypot((across - down) / 2, together);
  // The one is the breadth of a pixel itself.
  const length = Math.sqrt(BAR * ((across + down) / 2 + stretch) + 1);
  const width = Math.sqrt(BAR * ((across + down) / 2 - stretch) + 1);
  return { length, width };
}

/** The box around a mark, with a pixel of room on every side. */
export function boxWithRoom(mark: number[], width: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const index of mark) {
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left: left - 1, top: top - 1, width: right - left + 3, height: bottom - top + 3 };
}
