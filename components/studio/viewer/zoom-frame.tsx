"use client";

import { clsx } from "clsx";
import { ZoomInIcon, ZoomOutIcon } from "lucide-react";
import {
  type KeyboardEvent,
  type PropsWithChildren,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { IconButton } from "@/components/ui/button";
import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { Point } from "@/lib/domain/studio/edits";
import { moveViewport, type Viewport, WHOLE_PHOTO } from "@/lib/domain/studio/viewport";
import { pointIn, type Tool, useGestures } from "./use-gestures";

const CENTRE: Point = [0.5, 0.5];
const ZOOM_STEP = 1.5;
const PAN_STEP = 0.15;

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface ZoomFrameProps {
  label: string;
  /** How to use it, shown under the picture. */
  hint: ReactNode;
  size: Size;
  maxHeight?: string;
  tool?: Tool;
  /** Unlike a tool, it leaves swipes to scroll the page or pan the photo. */
  onTap?(point: Point): void;
  /** Sees each key first, and keeps it by preventing its default. */
  onKeyDown?(event: KeyboardEvent, viewport: Viewport): void;
  onKeyUp?(event: KeyboardEvent): void;
  onBlur?(): void;
  children(viewport: Viewport): ReactNode;
}

/** Holds what lies on the photo, and moves with it. */
export function Layer({
  viewport,
  children,
}: PropsWithChildren<{ viewport: Viewport }>): ReactElement {
  const percent = (share: number): string => `${share * viewport.zoom * 100}%`;
  return (
    <div
      className="pointer-events-none absolute *:absolute *:inset-0 *:size-full"
      style={{
        left: percent(-viewport.left),
        top: percent(-viewport.top),
        width: percent(1),
        height: percent(1),
      }}
    >
      {children}
    </div>
  );
}

/** A photo-shaped window that zooms and pans by buttons, keys, dragging, pinching and Ctrl+wheel. */
export function ZoomFrame({
  label,
  hint,
  size,
  maxHeight = "70dvh",
  tool,
  onTap,
  children,
  ...keys
}: ZoomFrameProps): ReactElement {
  const [viewport, setViewport] = useState(WHOLE_PHOTO);
  const gestures = useGestures(viewport, setViewport, tool, onTap);
  const frame = useRef<HTMLDivElement>(null);
  const hintId = useId();
  const ratio = size.width / size.height;
  const zoomBy = (factor: number): void =>
    setViewport((current) => moveViewport(current, CENTRE, CENTRE, factor));

  // React's wheel listeners are passive, so they could not keep the page itself from zooming.
  useEffect(() => {
    const element = frame.current;
    function onWheel(event: WheelEvent): void {
      if (!element || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      const point = pointIn(element, event);
      const factor = Math.exp(-clamp(event.deltaY, -30, 30) / 100);
      setViewport((current) => moveViewport(current, point, point, factor));
    }
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    keys.onKeyDown?.(event, viewport);
    if (event.defaultPrevented) return;
    const arrow = ARROWS[event.key];
    if (arrow)
      setViewport(moveViewport(viewport, [arrow[0] * PAN_STEP, arrow[1] * PAN_STEP], [0, 0]));
    else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP);
    else if (event.key === "-") zoomBy(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  return (
    <div className="min-w-0 space-y-2">
      <div className="bg-mat rounded-lg">
        <div
          ref={frame}
          role="application"
          aria-label={label}
          aria-describedby={hintId}
          tabIndex={0}
          {...gestures}
          {...keys}
          onKeyDown={onKeyDown}
          className={clsx(
            "group/frame relative mx-auto overflow-hidden rounded-lg select-none",
            tool || viewport.zoom > 1 ? "touch-none" : "touch-pan-y",
            tool || onTap ? "cursor-crosshair" : viewport.zoom > 1 && "cursor-grab",
          )}
          style={{ aspectRatio: ratio, width: `min(100%, ${maxHeight} * ${ratio})` }}
        >
          {children(viewport)}
        </div>
      </div>
      <div className="flex items-start justify-between gap-3">
        <p id={hintId} className="text-muted text-sm">
          {hint}
        </p>
        <div className="flex gap-1">
          <IconButton variant="secondary" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)}>
            <ZoomOutIcon />
          </IconButton>
          <IconButton variant="secondary" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
            <ZoomInIcon />
          </IconButton>
        </div>
      </div>
    </div>
  );
}
