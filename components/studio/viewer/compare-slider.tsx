"use client";

import { clsx } from "clsx";
import { ChevronsLeftRightIcon } from "lucide-react";
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from "react";
import { LoadAgain } from "@/components/ui/load-again";
import { Badge } from "@/components/ui/notice";
import { useIsHydrated } from "@/lib/client/ui/hydration";
import { useSlide } from "@/lib/client/ui/use-slide";
import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { type FrameLook, Layer, ZoomFrame } from "./zoom-frame";

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -5,
  ArrowDown: -5,
  ArrowRight: 5,
  ArrowUp: 5,
  Home: -100,
  End: 100,
};

interface CompareSliderProps {
  before: string;
  after: string;
  /** Small copies, which a slow connection shows long before the large ones. */
  thumbnails?: { before: string; after: string };
  /** Labels the "after" picture until it arrives, for one that has to be made first. */
  waitingLabel?: string;
  size: Size;
  look?: FrameLook;
  maxHeight?: string;
  /** Stands on the picture, such as a PREVIEW badge. */
  children?: ReactNode;
}

function Handle({
  percent,
  onChange,
}: {
  percent: number;
  onChange(percent: number): void;
}): ReactElement {
  const slide = useSlide({
    onMove({ element, clientX, across }) {
      const frame = element.parentElement?.getBoundingClientRect();
      if (frame && across !== 0) onChange((100 * (clientX - frame.left)) / frame.width);
    },
  });

  function step(event: KeyboardEvent): void {
    const change = KEY_STEPS[event.key];
    if (!change) return;
    event.preventDefault();
    event.stopPropagation();
    onChange(percent + change);
  }

  return (
    <div
      role="slider"
      aria-label="How much of the original is shown"
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={Math.round(percent)}
      tabIndex={0}
      {...slide}
      onPointerDown={(event) => {
        event.stopPropagation();
        slide.onPointerDown?.(event);
      }}
      onKeyDown={step}
      className="group absolute inset-y-0 grid w-12 -translate-x-1/2 cursor-ew-resize touch-pan-y place-items-center outline-none"
      style={{ left: `${percent}%` }}
    >
      <span className="absolute inset-y-0 w-0.5 bg-white shadow-[0_0_3px_black]" />
      <span className="outline-brand relative grid size-10 place-items-center rounded-full bg-white shadow-lg group-focus-visible:outline-3">
        <ChevronsLeftRightIcon />
      </span>
    </div>
  );
}

export function CompareSlider({
  before,
  after,
  thumbnails,
  waitingLabel,
  size,
  look,
  maxHeight,
  children,
}: CompareSliderProps): ReactElement {
  const [percent, setPercent] = useState(50);
  // The large copies would take the connection from the page's scripts.
  const loadsLarge = useIsHydrated() || !thumbnails;
  const [failed, setFailed] = useState<string[]>([]);
  const [loaded, setLoaded] = useState<string>();
  const isWaiting = waitingLabel && loaded !== after && !failed.includes(after);
  const large = (src: string, alt: string): ReactNode =>
    loadsLarge &&
    !failed.includes(src) && (
      <img
        src={src}
        alt={alt}
        onLoad={() => src === after && setLoaded(src)}
        onError={() => setFailed((others) => [...others, src])}
      />
    );
  const caption = "bg-ink pointer-events-none absolute bottom-2 text-white";
  return (
    <ZoomFrame
      label="Before and after"
      hint="Drag the line to compare."
      size={size}
      look={look}
      maxHeight={maxHeight}
    >
      {(viewport) => (
        <>
          <Layer viewport={viewport}>
            {thumbnails && <img src={thumbnails.after} alt="" fetchPriority="high" />}
            {large(after, "After restoring")}
          </Layer>
          <Badge className={clsx(caption, "right-2")}>{isWaiting ? waitingLabel : "After"}</Badge>
          <div className="absolute inset-0" style={{ clipPath: `inset(0 ${100 - percent}% 0 0)` }}>
            <Layer viewport={viewport}>
              {thumbnails && <img src={thumbnails.before} alt="" fetchPriority="high" />}
              {large(before, "Before restoring")}
            </Layer>
            <Badge className={clsx(caption, "left-2")}>Before</Badge>
          </div>
          {children}
          <Handle percent={percent} onChange={(next) => setPercent(clamp(next, 0, 100))} />
          {[before, after].some((src) => failed.includes(src)) && (
            <LoadAgain onRetry={() => setFailed([])} />
          )}
        </>
      )}
    </ZoomFrame>
  );
}
