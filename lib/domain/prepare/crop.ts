import type { Size } from "../size";
import { type Cut, MIN_CUT_SIDE } from "./cuts";
import { boxCorners, mapQuad, type Point, rotatePoint, toFractions } from "./geometry";

export const MAX_STRAIGHTEN_DEGREES = 30;

/** The crop tool's settings. The frame keeps the size that was asked for, even while it cannot fit. */
export interface Crop extends Size {
  /** Clockwise quarter turns. */
  turns: number;
  /** Further clockwise degrees. */
  angle: number;
  /** The frame's centre on the unturned picture, in pixels from the picture's centre. */
  centre: Point;
}

/** On the turned picture as the customer sees it, in pixels from its centre. */
export type Frame = Record<"left" | "top" | "right" | "bottom", number>;

export function wholeCrop({ width, height }: Size): Crop {
  return { turns: 0, angle: 0, centre: { x: 0, y: 0 }, width, height };
}

export function degreesOf({ turns, angle }: Crop): number {
  return 90 * turns + angle;
}

function radiansOf(crop: Crop): number {
  return (degreesOf(crop) * Math.PI) / 180;
}

export function turnCrop(crop: Crop, quarter: 1 | -1): Crop {
  return { ...crop, turns: (crop.turns + quarter + 4) % 4, width: crop.height, height: crop.width };
}

/** The room that the turned picture takes up. */
export function turnedSize(crop: Crop, { width, height }: Size): Size {
  const [cos, sin] = [Math.abs(Math.cos(radiansOf(crop))), Math.abs(Math.sin(radiansOf(crop)))];
  return { width: width * cos + height * sin, height: width * sin + height * cos };
}

/** By how much the frame could grow about its centre and stay on the picture. */
function roomToGrow(crop: Crop, picture: Size): number {
  const needed = turnedSize(crop, crop);
  return Math.min(
    (picture.width - 2 * Math.abs(crop.centre.x)) / needed.width,
    (picture.height - 2 * Math.abs(crop.centre.y)) / needed.height,
  );
}

/** Shrunk where need be, so that straightening never shows empty corners. */
export function frameOf(crop: Crop, picture: Size): Frame {
  const half = Math.min(1, roomToGrow(crop, picture)) / 2;
  const { x, y } = rotatePoint(crop.centre, radiansOf(crop));
  const [reachX, reachY] = [half * crop.width, half * crop.height];
  return { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY };
}

function withFrame(crop: Crop, { left, top, right, bottom }: Frame): Crop {
  const centre = rotatePoint({ x: (left + right) / 2, y: (top + bottom) / 2 }, -radiansOf(crop));
  return { ...crop, centre, width: right - left, height: bottom - top };
}

function approach(from: Frame, to: Frame, isAllowed: (frame: Frame) => boolean): Frame {
  if (isAllowed(to)) return to;
  let [good, bad] = [from, to];
  for (let round = 0; round < 30; round++) {
    const halfway = {
      left: (good.left + bad.left) / 2,
      top: (good.top + bad.top) / 2,
      right: (good.right + bad.right) / 2,
      bottom: (good.bottom + bad.bottom) / 2,
    };
    if (isAllowed(halfway)) good = halfway;
    else bad = halfway;
  }
  return good;
}

/** Moves these edges as far as they can go. One axis at a time, so that the frame slides along a limit. */
export function moveFrame(crop: Crop, picture: Size, edges: Partial<Frame>): Crop {
  const start = frameOf(crop, picture);
  const wanted = { ...start, ...edges };
  const least = Math.min(
    Math.max(MIN_CUT_SIDE + 1, Math.min(picture.width, picture.height) / 20),
    start.right - start.left,
    start.bottom - start.top,
  );
  const isAllowed = (frame: Frame): boolean => {
    const moved = withFrame(crop, frame);
    return Math.min(moved.width, moved.height) >= least && roomToGrow(moved, picture) > 1 - 1e-9;
  };
  const across = approach(start, { ...start, left: wanted.left, right: wanted.right }, isAllowed);
  return withFrame(
    crop,
    approach(across, { ...across, top: wanted.top, bottom: wanted.bottom }, isAllowed),
  );
}

export function cutOfCrop(crop: Crop, picture: Size): Cut {
  const { left, top, right, bottom } = frameOf(crop, picture);
  const corners = mapQuad(boxCorners(left, top, right, bottom), (corner) => {
    const { x, y } = rotatePoint(corner, -radiansOf(crop));
    return { x: x + picture.width / 2, y: y + picture.height / 2 };
  });
  return toFractions(corners, picture);
}
