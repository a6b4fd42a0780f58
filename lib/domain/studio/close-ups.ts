import { clamp } from "../numbers";
import type { Size } from "../size";
import type { Point } from "./edits";

export const MAX_CLOSE_UPS = 3;

/** A shorter photo is already shown whole, or nearly so, in its preview. */
const LARGE_SCAN_SIDE = 1500;
const LARGEST_SIDE = 512;
/** Of the photo's area, for each close-up, so that together they stay a small part of it. */
const LARGEST_SHARE = 0.04;

/** A square, in pixels of the full-size photo. */
export interface CloseUpBox {
  left: number;
  top: number;
  side: number;
}

export function hasCloseUps({ width, height }: Size): boolean {
  return Math.max(width, height) >= LARGE_SCAN_SIDE;
}

/** The close-up around a point, moved inwards where it would pass an edge. */
export function closeUpAround([x, y]: Point, { width, height }: Size): CloseUpBox {
  const fairSide = Math.floor(Math.sqrt(width * height * LARGEST_SHARE));
  const side = Math.min(LARGEST_SIDE, fairSide, width, height);
  const start = (centre: number, length: number): number =>
    clamp(Math.round(centre - side / 2), 0, length - side);
  return { left: start(x, width), top: start(y, height), side };
}
