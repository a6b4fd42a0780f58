import { type Dispatch, type PointerEvent, type SetStateAction, useRef } from "react";
import type { Point } from "@/lib/domain/studio/edits";
import { moveViewport, onPhoto, type Viewport } from "@/lib/domain/studio/viewport";

/** Takes the place of panning for one pointer. Points are shares of the photo. */
export interface Tool {
  onStart(point: Point): void;
  onMove(point: Point): void;
  onEnd(): void;
  /** A second finger came down, so this was the start of a pinch. */
  onCancel(): void;
}

type Handler = (event: PointerEvent<HTMLElement>) => void;
type Handlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  Handler
>;

export function pointIn(
  frame: Element,
  { clientX, clientY }: { clientX: number; clientY: number },
): Point {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** One pointer pans or uses the tool; two pinch and pan. */
export function useGestures(
  viewport: Viewport,
  setViewport: Dispatch<SetStateAction<Viewport>>,
  tool?: Tool,
): Handlers {
  const pointers = useRef(new Map<number, Point>());
  const isUsingTool = useRef(false);

  function release({ pointerId }: PointerEvent, finish: "onEnd" | "onCancel"): void {
    if (pointers.current.delete(pointerId) && isUsingTool.current) tool?.[finish]();
    isUsingTool.current = false;
  }

  return {
    onPointerDown(event) {
      if (event.button > 1) return;
      const point = pointIn(event.currentTarget, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, point);
      if (isUsingTool.current) tool?.onCancel();
      isUsingTool.current = tool !== undefined && pointers.current.size === 1 && event.button === 0;
      if (isUsingTool.current) tool?.onStart(onPhoto(viewport, point));
    },
    onPointerMove(event) {
      const from = pointers.current.get(event.pointerId);
      if (!from) return;
      const to = pointIn(event.currentTarget, event);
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
    onPointerUp: (event) => release(event, "onEnd"),
    onPointerCancel: (event) => release(event, "onCancel"),
  };
}
