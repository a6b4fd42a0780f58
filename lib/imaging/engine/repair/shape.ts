import type { Size } from "@/lib/domain/size";

/** The bar that lies and spreads as a region's pixels do. */
export interface Shape {
  x: number;
  y: number;
  /** Of the region itself, in pixels. */
  area: number;
  length: number;
  width: number;
  /** Of its length, in radians from level. */
  direction: number;
  /** Degrees from upright or level, whichever is nearer. */
  tilt: number;
  /** The bar's area over the region's: 1 for a straight line, and more for a bent or forked one. */
  crookedness: number;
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
  const direction = Math.atan2(2 * together, across - down) / 2;
  const degrees = (Math.abs(direction) * 180) / Math.PI;
  return {
    x: middleX,
    y: middleY,
    area: region.length,
    length,
    width,
    direction,
    tilt: Math.min(degrees, 90 - degrees),
    crookedness: (length * width) / region.length,
  };
}
