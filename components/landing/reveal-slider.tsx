"use client";

import { ChevronsLeftRightIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/notice";
import { type Slide, useSlide } from "@/lib/client/ui/use-slide";
import { clamp } from "@/lib/domain/numbers";

/** Runs through the face of the built-in portrait. */
const START_PERCENT = 44;

/** Fills its parent. The studio's slider also zooms, and is too heavy for a first visit. */
export function RevealSlider({
  before,
  after,
}: Record<"before" | "after", ReactNode>): ReactElement {
  const [percent, setPercent] = useState(START_PERCENT);

  function follow({ element, clientX }: Slide): void {
    const { left, width } = element.getBoundingClientRect();
    setPercent(clamp(Math.round((100 * (clientX - left)) / width), 0, 100));
  }
  const slide = useSlide({ onMove: follow, onTap: follow });

  return (
    <div className="absolute inset-0">
      <input
        type="range"
        aria-label="How much of the original is shown"
        value={percent}
        onChange={(event) => setPercent(event.target.valueAsNumber)}
        className="peer pointer-events-none absolute inset-0 size-full opacity-0"
      />
      <div
        {...slide}
        className="outline-brand relative size-full cursor-ew-resize touch-pan-y touch-pinch-zoom overflow-hidden rounded-2xl outline-offset-2 select-none peer-focus-visible:outline-3"
      >
        {after}
        <Badge className="absolute top-2 right-2 bg-white">After</Badge>
        <div className="absolute inset-0" style={{ clipPath: `inset(0 ${100 - percent}% 0 0)` }}>
          {before}
          <Badge className="absolute top-2 left-2 bg-white">Before</Badge>
        </div>
        <div className="absolute inset-y-0 w-0.5 bg-white" style={{ left: `${percent}%` }}>
          <span className="absolute bottom-1.5 grid size-10 -translate-x-1/2 place-items-center rounded-full bg-white shadow-lg">
            <ChevronsLeftRightIcon />
          </span>
        </div>
      </div>
    </div>
  );
}
