import { type ComponentProps, useRef } from "react";
import type { Point } from "@/lib/domain/prepare/geometry";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const KEY_STEP = { fine: 0.0025, withShift: 0.05 };

/** Moves a point on the stage by finger, mouse or arrow keys. Places are fractions of the stage. */
export function useDrag(at: Point, onMove: (to: Point) => void): ComponentProps<"button"> {
  // The point keeps its distance from the pointer, so that grabbing it does not move it.
  const grip = useRef<{ at: Point; pointer: Point; stage: DOMRect }>(undefined);
  return {
    type: "button",
    onPointerDown({ currentTarget, pointerId, clientX, clientY, button }) {
      const stage = currentTarget.closest("[data-stage]")?.getBoundingClientRect();
      if (!stage || button !== 0) return;
      currentTarget.setPointerCapture(pointerId);
      // Safari does not focus a button that is pressed.
      currentTarget.focus({ preventScroll: true });
      grip.current = { at, pointer: { x: clientX, y: clientY }, stage };
    },
    onPointerMove({ clientX, clientY }) {
      if (!grip.current) return;
      const { at: start, pointer, stage } = grip.current;
      onMove({
        x: start.x + (clientX - pointer.x) / stage.width,
        y: start.y + (clientY - pointer.y) / stage.height,
      });
    },
    onLostPointerCapture() {
      grip.current = undefined;
    },
    onKeyDown(event) {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? KEY_STEP.withShift : KEY_STEP.fine;
      onMove({ x: at.x + step * arrow.x, y: at.y + step * arrow.y });
    },
  };
}
