import { type KeyboardEvent, useState } from "react";
import { clamp } from "@/lib/domain/numbers";
import type { Point } from "@/lib/domain/studio/edits";
import { directionOf } from "./zoom-frame";

/** Of the frame, so that zooming in makes the steps finer. */
const STEP = 0.02;

export interface KeyboardCursor {
  /** In shares of the frame, so it stays in sight when the picture zooms. */
  position: Point;
  /** Moves it for an arrow key and gives the new place. At the frame's edge the key is left to pan. */
  move(event: KeyboardEvent): Point | null;
}

export function useKeyboardCursor(turns = 0): KeyboardCursor {
  const [position, setPosition] = useState<Point>([0.5, 0.5]);
  return {
    position,
    move(event) {
      const arrow = directionOf(event.key, turns);
      if (!arrow) return null;
      const [x, y] = [0, 1].map((axis) => clamp(position[axis] + arrow[axis] * STEP, 0, 1));
      if (x === position[0] && y === position[1]) return null;
      event.preventDefault();
      setPosition([x, y]);
      return [x, y];
    },
  };
}
