import { clamp } from "../numbers";
import type { Point } from "./edits";

const MAX_ZOOM = 8;

/** The part of a photo that a frame shows. `left` and `top` are shares of the photo, from 0 to 1. */
export interface Viewport {
  zoom: number;
  left: number;
  top: number;
}

export const WHOLE_PHOTO: Viewport = { zoom: 1, left: 0, top: 0 };

/** From shares of the frame to shares of the photo. */
export function onPhoto({ zoom, left, top }: Viewport, [x, y]: Point): Point {
  return [left + x / zoom, top + y / zoom];
}

/** Zooms by `factor` and carries what was at `from` in the frame to `to`, without leaving the photo. */
export function moveViewport(viewport: Viewport, from: Point, to: Point, factor = 1): Viewport {
  const zoom = clamp(viewport.zoom * factor, 1, MAX_ZOOM);
  const [x, y] = onPhoto(viewport, from);
  const furthest = 1 - 1 / zoom;
  return {
    zoom,
    left: clamp(x - to[0] / zoom, 0, furthest),
    top: clamp(y - to[1] / zoom, 0, furthest),
  };
}

/** Where a point, in shares of a picture, lies after so many clockwise quarters. Less than 0 turns back. */
export function turnedPoint([x, y]: Point, turns: number): Point {
  const places: Point[] = [
    [x, y],
    [1 - y, x],
    [1 - x, 1 - y],
    [y, 1 - x],
  ];
  return places.at(turns % 4)!;
}
