"use client";

import { type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from "react";
import { pointIn } from "@/components/studio/viewer/use-gestures";
import { useKeyboardCursor } from "@/components/studio/viewer/use-keyboard-cursor";
import { type FrameLook, Layer, ZoomFrame } from "@/components/studio/viewer/zoom-frame";
import { clamp } from "@/lib/domain/numbers";
import { longSideOf, type Size } from "@/lib/domain/size";
import { sourceOf } from "@/lib/domain/studio/copy-source";
import type { Brush, Point, Stroke } from "@/lib/domain/studio/edits";
import { onPhoto, type Viewport } from "@/lib/domain/studio/viewport";
import { BrushRing, CopiedPicture, SourceRing, StrokeLine } from "./stroke-shapes";
import type { CopySource } from "./use-copy-source";

/** Of the frame's long side. */
const HAIR_SHARE = 0.025;

const KEYS = {
  painting: "Keys: arrows move the brush, Space dabs, Shift with arrows paints.",
  tapping: "Keys: arrows move there, and Space taps.",
};

interface BrushCanvasProps {
  photo: Size;
  src: string;
  hint: string;
  look?: FrameLook;
  turns?: number;
  /** Null while it takes no more marks. */
  brush: Brush | null;
  radius: number;
  /** Only the first point of a stroke counts. */
  isTapping: boolean;
  /** For the Copy brush. */
  copySource?: CopySource;
  shownStrokes: Stroke[];
  onStroke(stroke: Stroke): void;
  /** Drawn over the photo, in its pixels. */
  children?: ReactNode;
}

export function BrushCanvas({
  photo,
  src,
  hint,
  look,
  turns,
  brush,
  radius,
  isTapping,
  copySource,
  shownStrokes,
  onStroke,
  children,
}: BrushCanvasProps): ReactElement {
  const { width, height } = photo;
  // Pointer events can come faster than renders, so the stroke itself lives in a ref.
  const path = useRef<Point[]>([]);
  const [drawn, setDrawn] = useState<Point[]>([]);
  const [mouse, setMouse] = useState<Point | null>(null);
  const cursor = useKeyboardCursor(turns);

  function setPath(points: Point[]): void {
    path.current = points;
    setDrawn(points);
  }

  function inPixels([x, y]: Point): Point {
    return [Math.round(clamp(x, 0, 1) * width), Math.round(clamp(y, 0, 1) * height)];
  }

  function extend(place: Point): void {
    const point = inPixels(place);
    const last = path.current.at(-1);
    const isFarEnough =
      !last || (!isTapping && Math.hypot(point[0] - last[0], point[1] - last[1]) >= radius / 3);
    if (isFarEnough) setPath([...path.current, point]);
  }

  function finish(): void {
    if (brush && path.current.length > 0) onStroke({ brush, radius, points: path.current });
    setPath([]);
  }

  function dab(point: Point): void {
    extend(point);
    finish();
  }

  function onKeyDown(event: KeyboardEvent, viewport: Viewport): void {
    if (!brush) return;
    setMouse(null);
    const from = onPhoto(viewport, cursor.position);
    if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      if (event.repeat) return;
      return dab(from);
    }
    const to = cursor.move(event);
    if (!to || !event.shiftKey) return;
    extend(from);
    extend(onPhoto(viewport, to));
  }

  const copying = brush === "copy" ? copySource : undefined;
  const sourceRing = (centre: Point, viewport: Viewport): ReactElement => (
    <SourceRing
      centre={centre}
      radius={radius}
      hairLength={(HAIR_SHARE * longSideOf(photo)) / viewport.zoom}
    />
  );

  /** The brush at the end of these points and, for Copy, what it brings and from where. */
  function brushAlong(points: Point[], viewport: Viewport): ReactElement {
    const tip = points.at(-1)!;
    const alignment = copying?.place ? copying.alignmentOf(points) : undefined;
    return (
      <>
        {alignment && <CopiedPicture src={src} radius={radius} {...alignment} />}
        {alignment && sourceRing(sourceOf(alignment, tip), viewport)}
        <BrushRing centre={tip} radius={radius} />
      </>
    );
  }

  function brushes(viewport: Viewport): ReactNode {
    if (!brush) return null;
    if (drawn.length > 0)
      return (
        <>
          {!copying && <StrokeLine brush={brush} radius={radius} points={drawn} />}
          {brushAlong(drawn, viewport)}
        </>
      );
    if (mouse) return brushAlong([inPixels(onPhoto(viewport, mouse))], viewport);
    return (
      <>
        <g className="hidden group-focus-visible/frame:block">
          {brushAlong([inPixels(onPhoto(viewport, cursor.position))], viewport)}
        </g>
        <g className="group-focus-visible/frame:hidden">
          {copying?.lastPlace && sourceRing(copying.lastPlace, viewport)}
        </g>
      </>
    );
  }

  return (
    <ZoomFrame
      label="Photo to touch up"
      hint={
        <>
          {hint}{" "}
          {/* A small screen has no room to list the keys, so there only a screen reader gets them. */}
          {brush && (
            <span className="max-lg:sr-only">{isTapping ? KEYS.tapping : KEYS.painting}</span>
          )}
        </>
      }
      look={look}
      turns={turns}
      size={photo}
      maxHeight={look === "stage" ? undefined : "32dvh"}
      tool={
        brush && !isTapping
          ? { onStart: extend, onMove: extend, onEnd: finish, onCancel: () => setPath([]) }
          : undefined
      }
      onTap={brush && isTapping ? dab : undefined}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => event.key === "Shift" && finish()}
      onBlur={finish}
    >
      {(viewport) => (
        <div
          className="absolute inset-0"
          onPointerMove={(event) =>
            event.pointerType === "mouse" && setMouse(pointIn(event.currentTarget, event, turns))
          }
          onPointerLeave={() => setMouse(null)}
        >
          <Layer viewport={viewport}>
            <img src={src} alt="Your photo with its touch-ups" />
            <svg
              viewBox={`0 0 ${width} ${height}`}
              preserveAspectRatio="none"
              fill="none"
              aria-hidden
            >
              {shownStrokes.map((stroke, index) => (
                <StrokeLine key={index} {...stroke} />
              ))}
              {children}
              {brushes(viewport)}
            </svg>
          </Layer>
        </div>
      )}
    </ZoomFrame>
  );
}
