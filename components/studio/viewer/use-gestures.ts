import {
  type Dispatch,
  type DOMAttributes,
  type PointerEvent,
  type SetStateAction,
  useRef,
} from "react";
import { TAP_REACH } from "@/lib/client/ui/use-slide";
import type { Point } from "@/lib/domain/studio/edits";
import { moveViewport, onPhoto, turnedPoint, type Viewport } from "@/lib/domain/studio/viewport";

/** Takes the place of panning for one pointer. Points are shares of the photo. */
export interface Tool {
  onStart(point: Point): void;
  onMove(point: Point): void;
  onEnd(): void;
  /** This was the start of a pinch, or the second half of a double tap. */
  onCancel(): void;
}

type Place = Pick<PointerEvent, "clientX" | "clientY">;

/** In shares of the frame as it was before its `turns`. */
export function pointIn(frame: Element, { clientX, clientY }: Place, turns = 0): Point {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return turnedPoint([(clientX - left) / width, (clientY - top) / height], -turns);
}

const distance = (a: Place, b: Place): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** A second tap this soon and this near, in milliseconds and CSS pixels, is a habit and not a wish. */
const DOUBLE_TAP = { delay: 400, reach: 2 * TAP_REACH };

type Tap = Place & Pick<PointerEvent, "timeStamp">;

function isDoubleTap(first: Tap | undefined, second: Tap): boolean {
  if (!first) return false;
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP.delay &&
    distance(first, second) < DOUBLE_TAP.reach
  );
}

const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** One pointer taps, pans or uses the tool; two pinch and pan. */
export function useGestures(
  viewport: Viewport,
  setViewport: Dispatch<SetStateAction<Viewport>>,
  { tool, onTap, turns }: { tool?: Tool; onTap?(point: Point): void; turns: number },
): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, Point>());
  const isUsingTool = useRef(false);
  const tap = useRef<Tap>(undefined);
  const lastTap = useRef<Tap>(undefined);

  function release({ pointerId }: PointerEvent, finish: "onEnd" | "onCancel"): void {
    if (pointers.current.delete(pointerId) && isUsingTool.current) tool?.[finish]();
    isUsingTool.current = false;
  }

  return {
    onPointerDown(event) {
      if (event.button > 1) return;
      const point = pointIn(event.currentTarget, event, turns);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, point);
      const { clientX, clientY, timeStamp } = event;
      tap.current = pointers.current.size === 1 ? { clientX, clientY, timeStamp } : undefined;
      if (isUsingTool.current) tool?.onCancel();
      isUsingTool.current = tool !== undefined && pointers.current.size === 1 && event.button === 0;
      if (isUsingTool.current) tool?.onStart(onPhoto(viewport, point));
    },
    onPointerMove(event) {
      const from = pointers.current.get(event.pointerId);
      if (!from) return;
      if (tap.current && distance(tap.current, event) > TAP_REACH) tap.current = undefined;
      const to = pointIn(event.currentTarget, event, turns);
      pointers.current.set(event.pointerId, to);
      if (isUsingTool.current) return tool?.onMove(onPhoto(viewport, to));

      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return setViewport((current) => moveViewport(current, from, to));
      const { clientWidth, clientHeight } = event.currentTarget;
      const spread = ([x, y]: Point): number =>
        Math.max(1, Math.hypot((x - other[0]) * clientWidth, (y - other[1]) * clientHeight));
      setViewport((current) =>
        moveViewport(current, between(from, other), between(to, other), spread(to) / spread(from)),
      );
    },
    onPointerUp(event) {
      const isRepeat = tap.current !== undefined && isDoubleTap(lastTap.current, tap.current);
      lastTap.current = tap.current;
      if (isRepeat) tap.current = undefined;
      release(event, isRepeat ? "onCancel" : "onEnd");
    },
    onPointerCancel: (event) => release(event, "onCancel"),
    // Neither a swipe that scrolls nor a finger that stops a coasting page makes a click.
    onClick({ currentTarget }) {
      if (tap.current) onTap?.(onPhoto(viewport, pointIn(currentTarget, tap.current, turns)));
      tap.current = undefined;
    },
  };
}
