"use client";

import { clsx } from "clsx";
import { type CSSProperties, type ReactElement, useRef } from "react";
import { useSlide } from "@/lib/client/ui/use-slide";
import { clamp } from "@/lib/domain/numbers";
import {
  describePrint,
  type FrameColour,
  PRINT_PRODUCTS,
  type PrintKind,
} from "@/lib/domain/prints/catalogue";
import { layOutPrint, type Rectangle } from "@/lib/domain/prints/layout";
import type { Size } from "@/lib/domain/size";
import type { PrintLook } from "./print-choices";

interface PrintMockupProps {
  subject: { src: string; size: Size };
  look: PrintLook;
  /** A sharper copy, which covers the subject's once it has arrived. */
  largeSrc?: string;
  /** Given where the crop can be dragged. */
  onMove?(cropPosition: number): void;
  className?: string;
}

const FRAME_PAINTS: Record<FrameColour, string> = {
  black: "#1c1a19",
  white: "#f4f2ee",
  natural: "#cba878",
  brown: "#55382a",
};

/** The frame's face of about 20 mm, in print pixels. */
const MOULDING = 240;

const LOOKS: Record<PrintKind, string> = {
  paper: "ring-line shadow-md ring-1",
  framed: "shadow-[1px_3px_8px_rgb(0_0_0/0.45),inset_0_0_0_1px_rgb(0_0_0/0.2)]",
  canvas:
    "rounded-xs shadow-[1px_1px_0_#6f6357,2px_2px_0_#62574c,3px_3px_0_#554b41,5px_6px_8px_rgb(0_0_0/0.4)]",
};

const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;

function placeOn(bounds: Size, { left, top, width, height }: Rectangle): CSSProperties {
  return {
    left: percent(left, bounds.width),
    top: percent(top, bounds.height),
    width: percent(width, bounds.width),
    height: percent(height, bounds.height),
  };
}

/** The sheet, frame or canvas as it will come from the lab. */
export function PrintMockup(props: PrintMockupProps): ReactElement {
  const { subject, look, largeSrc, onMove, className } = props;
  const product = PRINT_PRODUCTS[look.sku];
  const { paper, source, target, isLandscape } = layOutPrint(subject.size, product, look);
  const edge = look.frame ? MOULDING : 0;
  const whole = { width: paper.width + 2 * edge, height: paper.height + 2 * edge };

  const placeOfPhoto = placeOn(source, { ...subject.size, left: -source.left, top: -source.top });

  const positionAtStart = useRef(look.cropPosition);
  const spare = { x: subject.size.width - source.width, y: subject.size.height - source.height };
  const canDrag = onMove !== undefined && spare.x + spare.y > 0;

  const slide = useSlide({
    onStart: () => (positionAtStart.current = look.cropPosition),
    onMove({ element, across, down }) {
      const photoPixelsPerPoint = source.width / element.clientWidth;
      const moved = spare.x > 0 ? across / spare.x : down / spare.y;
      if (moved) onMove?.(clamp(positionAtStart.current - moved * photoPixelsPerPoint, 0, 1));
    },
    onCancel: () => onMove?.(positionAtStart.current),
  });

  return (
    <div className={clsx("grid aspect-square shrink-0 place-items-center", className)}>
      <div
        style={{
          aspectRatio: whole.width / whole.height,
          width: isLandscape ? "100%" : percent(whole.width, whole.height),
          background: look.frame ? FRAME_PAINTS[look.frame] : undefined,
        }}
        className={clsx("relative [print-color-adjust:exact]", LOOKS[product.kind])}
      >
        <div
          {...(canDrag && slide)}
          style={placeOn(whole, { ...paper, left: edge, top: edge })}
          className={clsx(
            "absolute bg-white",
            look.frame && "ring-1 ring-black/30",
            canDrag && "cursor-move touch-pan-y touch-pinch-zoom",
          )}
        >
          <div className="absolute overflow-hidden" style={placeOn(paper, target)}>
            <img
              src={subject.src}
              alt={`Your photo as a print: ${describePrint(look.sku, look.frame)}`}
              loading="lazy"
              draggable={false}
              className="absolute max-w-none select-none"
              style={placeOfPhoto}
            />
            {largeSrc && (
              <div
                key={largeSrc}
                className="absolute bg-size-[100%_100%]"
                style={{ ...placeOfPhoto, backgroundImage: `url("${largeSrc}")` }}
              />
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
