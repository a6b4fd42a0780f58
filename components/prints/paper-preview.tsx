"use client";

import { clsx } from "clsx";
import { type CSSProperties, type PointerEvent, type ReactElement, useRef } from "react";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { layOutPrint, type Rectangle } from "@/lib/domain/prints/layout";
import type { Size } from "@/lib/domain/size";
import type { PrintLine, PrintSubject } from "./print-choices";

interface PaperPreviewProps {
  subject: PrintSubject;
  line: PrintLine;
  /** Given where the crop can be dragged. */
  onMove?(cropPosition: number): void;
  className?: string;
}

const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;

function placeOn(bounds: Size, { left, top, width, height }: Rectangle): CSSProperties {
  return {
    left: percent(left, bounds.width),
    top: percent(top, bounds.height),
    width: percent(width, bounds.width),
    height: percent(height, bounds.height),
  };
}

/** The sheet as it will come from the lab. */
export function PaperPreview({
  subject,
  line,
  onMove,
  className,
}: PaperPreviewProps): ReactElement {
  const { paper, source, target, isLandscape } = layOutPrint(
    subject.size,
    PRINT_PRODUCTS[line.sku],
    line,
  );
  const dragStart = useRef<{ x: number; y: number; position: number }>(null);
  const spare = { x: subject.size.width - source.width, y: subject.size.height - source.height };
  const canDrag = onMove !== undefined && spare.x + spare.y > 0;

  function startDrag(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    dragStart.current = { x: event.clientX, y: event.clientY, position: line.cropPosition };
  }

  function drag(event: PointerEvent): void {
    const start = dragStart.current;
    if (!start || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const photoPixelsPerPoint = source.width / event.currentTarget.clientWidth;
    const moved =
      spare.x > 0 ? (event.clientX - start.x) / spare.x : (event.clientY - start.y) / spare.y;
    onMove?.(Math.min(1, Math.max(0, start.position - moved * photoPixelsPerPoint)));
  }

  return (
    <div className={clsx("grid aspect-square shrink-0 place-items-center", className)}>
      <div
        onPointerDown={canDrag ? startDrag : undefined}
        onPointerMove={drag}
        style={{
          aspectRatio: paper.width / paper.height,
          width: isLandscape ? "100%" : percent(paper.width, paper.height),
        }}
        className={clsx(
          "ring-line relative bg-white shadow-md ring-1",
          canDrag && "cursor-move touch-none",
        )}
      >
        <div className="absolute overflow-hidden" style={placeOn(paper, target)}>
          <img
            src={subject.src}
            alt={`Your photo as a ${PRINT_PRODUCTS[line.sku].name}`}
            draggable={false}
            className="absolute max-w-none select-none"
            style={placeOn(source, { ...subject.size, left: -source.left, top: -source.top })}
          />
        </div>
      </div>
    </div>
  );
}
