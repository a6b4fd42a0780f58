import { type DOMAttributes, type PointerEvent, useRef } from "react";

/** In CSS pixels. A pointer that stays this near to where it came down has only tapped. */
export const TAP_REACH = 10;

export interface Slide {
  element: HTMLElement;
  clientX: number;
  /** How far the pointer has come, in CSS pixels. */
  across: number;
  down: number;
}

interface SlideListeners {
  /** For an element that has all of a finger's moves, by `touch-none`, when this is true. */
  takesAnyDirection?(element: HTMLElement): boolean;
  onStart?(element: HTMLElement): void;
  onMove(slide: Slide): void;
  onEnd?(): void;
  /** The browser took the pointer away after the start. */
  onCancel?(): void;
  /** A finger's tap. A mouse starts to slide as soon as it is pressed. */
  onTap?(slide: Slide): void;
}

interface Press {
  pointerId: number;
  x: number;
  y: number;
  state: "undecided" | "sliding" | "tapped";
}

/**
 * Dragging inside something that scrolls. A finger changes nothing until it has moved sideways,
 * because a swipe up or down means to scroll. The element needs `touch-pan-y`.
 */
export function useSlide(listeners: SlideListeners): DOMAttributes<HTMLElement> {
  const press = useRef<Press>(undefined);
  const pressOf = ({ pointerId }: PointerEvent): Press | undefined =>
    press.current?.pointerId === pointerId ? press.current : undefined;

  function slideOf(event: PointerEvent<HTMLElement>, { x, y }: Press): Slide {
    const { currentTarget: element, clientX, clientY } = event;
    return { element, clientX, across: clientX - x, down: clientY - y };
  }

  function start(event: PointerEvent<HTMLElement>, held: Press): void {
    held.state = "sliding";
    event.currentTarget.setPointerCapture(event.pointerId);
    listeners.onStart?.(event.currentTarget);
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0 || press.current?.state === "sliding") return;
      const { pointerId, clientX: x, clientY: y } = event;
      press.current = { pointerId, x, y, state: "undecided" };
      if (event.pointerType === "mouse" || listeners.takesAnyDirection?.(event.currentTarget))
        start(event, press.current);
    },
    onPointerMove(event) {
      const held = pressOf(event);
      if (!held) return;
      const slide = slideOf(event, held);
      if (held.state === "undecided" && Math.hypot(slide.across, slide.down) > TAP_REACH) {
        if (Math.abs(slide.across) > Math.abs(slide.down)) start(event, held);
        else press.current = undefined;
      }
      if (held.state === "sliding") listeners.onMove(slide);
    },
    onPointerUp(event) {
      const held = pressOf(event);
      if (held?.state === "undecided") held.state = "tapped";
      if (held?.state !== "sliding") return;
      press.current = undefined;
      listeners.onMove(slideOf(event, held));
      listeners.onEnd?.();
    },
    onPointerCancel(event) {
      const held = pressOf(event);
      if (!held) return;
      press.current = undefined;
      if (held.state === "sliding") listeners.onCancel?.();
    },
    // A finger that only stops a coasting page is lifted too, but makes no click.
    onClick({ currentTarget: element }) {
      const held = press.current;
      if (held?.state !== "tapped") return;
      press.current = undefined;
      listeners.onTap?.({ element, clientX: held.x, across: 0, down: 0 });
    },
  };
}
