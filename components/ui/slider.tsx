"use client";

import { clsx } from "clsx";
import { type AriaAttributes, type ReactElement, useRef } from "react";
import { type Slide, useSlide } from "@/lib/client/ui/use-slide";
import { clamp } from "@/lib/domain/numbers";

/** In CSS pixels. The thumb's centre stops half of this short of each end. */
const THUMB_WIDTH = 16;

export interface SliderProps extends AriaAttributes {
  id?: string;
  min: number;
  max: number;
  step?: number;
  value: number;
  className?: string;
  onChange(value: number): void;
  /** A finger or the mouse has taken hold of it, or has let go. */
  onHold?(isHeld: boolean): void;
  onBlur?(): void;
}

/** A bare range input jumps to wherever a finger lands, even one that is about to scroll. */
export function Slider({ className, onChange, onHold, ...range }: SliderProps): ReactElement {
  const { min, max, step = 1, value } = range;
  const input = useRef<HTMLInputElement>(null);
  const valueAtStart = useRef(value);

  function moveTo({ element, clientX }: Slide): void {
    const { left, width } = element.getBoundingClientRect();
    const share = clamp((clientX - left - THUMB_WIDTH / 2) / (width - THUMB_WIDTH), 0, 1);
    const steps = Math.round((share * (max - min)) / step);
    // Steps of a tenth would otherwise add up to 0.30000000000000004.
    const next = Number((min + steps * step).toFixed(6));
    if (next !== value) onChange(next);
  }

  const slide = useSlide({
    onStart() {
      valueAtStart.current = value;
      input.current?.focus({ preventScroll: true });
      onHold?.(true);
    },
    onMove: moveTo,
    onTap: moveTo,
    onEnd: () => onHold?.(false),
    onCancel() {
      onChange(valueAtStart.current);
      onHold?.(false);
    },
  });

  return (
    <span
      {...slide}
      // The press would take the focus from the input again.
      onMouseDown={(event) => event.preventDefault()}
      className={clsx("block cursor-pointer touch-pan-y touch-pinch-zoom select-none", className)}
    >
      <input
        {...range}
        ref={input}
        type="range"
        className="pointer-events-none block size-full"
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </span>
  );
}
