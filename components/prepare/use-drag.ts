import { type ComponentProps, useRef } from "react";
import { useSlide } from "@/lib/client/ui/use-slide";
import type { Point } from "@/lib/domain/prepare/geometry";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const KEY_STEP = { fine: 0.0025, withShift: 0.05 };

/**
 * Moves a point on the stage by finger, mouse or arrow keys. Places are fractions of the stage.
 * Where the element's `touch-action` lets the page scroll, a finger must start sideways.
 */
export function useDrag(at: Point, onMove: (to: Point) => void): ComponentProps<"button"> {
  // The point keeps its distance from the pointer, so that grabbing it does not move it.
  const start = useRef(at);
  // Safari does not focus a button that is pressed.
  const focus = (element: HTMLElement): void => element.focus({ preventScroll: true });
  const slide = useSlide({
    takesAnyDirection: (element) => getComputedStyle(element).touchAction === "none",
    onStart(element) {
      focus(element);
      start.current = at;
    },
    onMove({ element, across, down }) {
      const stage = element.closest("[data-stage]")?.getBoundingClientRect();
      if (!stage || (across === 0 && down === 0)) return;
      onMove({
        x: start.current.x + across / stage.width,
        y: start.current.y + down / stage.height,
      });
    },
    onCancel: () => onMove(start.current),
    onTap: ({ element }) => focus(element),
  });
  return {
    ...slide,
    type: "button",
    onKeyDown(event) {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? KEY_STEP.withShift : KEY_STEP.fine;
      onMove({ x: at.x + step * arrow.x, y: at.y + step * arrow.y });
    },
  };
}
