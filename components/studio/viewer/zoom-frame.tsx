"use client";

import { clsx } from "clsx";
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
import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { Point } from "@/lib/domain/studio/edits";
import {
  moveViewport,
  turnedPoint,
  type Viewport,
  WHOLE_PHOTO,
} from "@/lib/domain/studio/viewport";
import { pointIn, type Tool, useGestures } from "./use-gestures";
import { ZoomButtons } from "./zoom-buttons";

const CENTRE: Point = [0.5, 0.5];
const ZOOM_STEP = 1.5;
const PAN_STEP = 0.15;

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The way that an arrow key points, on a picture that is shown turned. */
export function directionOf(key: string, turns = 0): Point | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const [x, y] = turnedPoint([0.5 + arrow[0], 0.5 + arrow[1]], -turns);
  return [x - 0.5, y - 0.5];
}

/**
 * `explained` has its hint and buttons under it. `bare` has the buttons on it, and a hint only for
 * screen readers. `stage` fills a box of any shape, which the photo spreads over as it is enlarged.
 */
export type FrameLook = "explained" | "bare" | "stage";

interface ZoomFrameProps {
  label: string;
  /** How to use it. */
  hint: ReactNode;
  size: Size;
  look?: FrameLook;
  /** Clockwise quarters, on a stage. Points and children know nothing of them. */
  turns?: number;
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
      className="pointer-events-none absolute *:pointer-events-none *:absolute *:inset-0 *:size-full in-data-stage:pointer-events-auto"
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
  look = "explained",
  turns = 0,
  maxHeight = look === "stage" ? "100cqh" : "70dvh",
  tool: ownTool,
  onTap: ownTap,
  children,
  ...keys
}: ZoomFrameProps): ReactElement {
  const [viewport, setViewport] = useState(WHOLE_PHOTO);
  const [wantsToMove, setWantsToMove] = useState(false);
  const isZoomed = viewport.zoom > 1;
  const isMoving = wantsToMove && isZoomed && ownTool !== undefined;
  const [tool, onTap] = isMoving ? [] : [ownTool, ownTap];
  const gestures = useGestures(viewport, setViewport, { tool, onTap, turns });
  const frame = useRef<HTMLDivElement>(null);
  const hintId = useId();
  const ratio = size.width / size.height;
  const width = turns % 2 ? `min(100cqh, 100cqw * ${ratio})` : `min(100%, ${maxHeight} * ${ratio})`;
  const zoomBy = (factor: number): void =>
    setViewport((current) => moveViewport(current, CENTRE, CENTRE, factor));

  // React's wheel listeners are passive, so they could not keep the page itself from zooming.
  useEffect(() => {
    const element = frame.current;
    function onWheel(event: WheelEvent): void {
      if (!element || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      const point = pointIn(element, event, turns);
      const factor = Math.exp(-clamp(event.deltaY, -30, 30) / 100);
      setViewport((current) => moveViewport(current, point, point, factor));
    }
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, [turns]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isMoving) keys.onKeyDown?.(event, viewport);
    if (event.defaultPrevented) return;
    const arrow = directionOf(event.key, turns);
    if (arrow)
      setViewport(moveViewport(viewport, [arrow[0] * PAN_STEP, arrow[1] * PAN_STEP], [0, 0]));
    else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP);
    else if (event.key === "-") zoomBy(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  const buttons = (
    <ZoomButtons
      isZoomed={isZoomed}
      onZoomIn={() => zoomBy(ZOOM_STEP)}
      onZoomOut={() => zoomBy(1 / ZOOM_STEP)}
      moving={ownTool && { isOn: isMoving, onChange: setWantsToMove }}
      className={clsx(look !== "explained" && "absolute top-2 right-2")}
    />
  );
  const isStage = look === "stage";
  return (
    <div className={clsx("flex min-w-0 flex-col", isStage ? "h-full" : "gap-2")}>
      <div
        data-stage={isStage || undefined}
        className={clsx(
          "relative",
          isStage ? "bg-ink [container-type:size] grow overflow-clip" : "bg-mat rounded-lg",
        )}
      >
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
            "group/frame select-none",
            isStage
              ? "after:outline-brand absolute top-1/2 left-1/2 -translate-1/2 after:pointer-events-none after:absolute after:inset-0 after:-outline-offset-3 focus-visible:after:outline-3"
              : "relative mx-auto overflow-hidden rounded-lg",
            tool || isZoomed ? "touch-none" : "touch-pan-y",
            tool || onTap ? "cursor-crosshair" : isZoomed && "cursor-grab",
          )}
          style={{ aspectRatio: ratio, width, rotate: turns ? `${90 * turns}deg` : undefined }}
        >
          {children(viewport)}
        </div>
        {look !== "explained" && buttons}
      </div>
      <div className={clsx("flex items-start justify-between gap-3", look === "bare" && "sr-only")}>
        <p
          id={hintId}
          aria-live={isStage ? "polite" : undefined}
          className={clsx("text-muted text-sm", isStage && "grow px-2 pt-1 text-center")}
        >
          {isMoving ? "Drag to move it. Tap the hand again to go on." : hint}
        </p>
        {look === "explained" && buttons}
      </div>
    </div>
  );
}
