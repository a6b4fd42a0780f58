"use client";

import { type ReactElement, useId, useRef, useState } from "react";
import { Slider, type SliderProps } from "@/components/ui/slider";
import { useTimeout } from "@/lib/client/ui/use-timeout";

interface RangeFieldProps extends SliderProps {
  label: string;
  /** The value in words. */
  reading: string;
}

export function RangeField({ label, reading, ...slider }: RangeFieldProps): ReactElement {
  const id = useId();
  return (
    // Under Touch Up's picture every line counts, so there the slider stands beside its label.
    <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-2 portrait:in-data-tool-controls:flex-nowrap landscape:grow-0">
      <label htmlFor={id} className="shrink-0 font-semibold">
        {label}
      </label>
      <span className="text-muted tabular-nums portrait:in-data-tool-controls:hidden">
        {reading}
      </span>
      <Slider id={id} aria-valuetext={reading} className="h-9 w-full min-w-0" {...slider} />
    </div>
  );
}

interface SettledFieldProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  step?: number;
  onChange(value: number): void;
}

/** Reports a percentage when the hand or key lets go, since each one is a job for the server. */
export function SettledField({
  value,
  onChange,
  min = 0,
  max = 100,
  step = 5,
  label,
}: SettledFieldProps): ReactElement {
  const [held, setHeld] = useState<number | null>(null);
  // The last move and the letting go can come in one event, before any render.
  const latest = useRef(held);
  function hold(next: number | null): void {
    latest.current = next;
    setHeld(next);
  }
  function letGo(): void {
    if (latest.current !== null && latest.current !== value) onChange(latest.current);
    hold(null);
  }
  const [isDown, setIsDown] = useState(false);
  // Keys, taps and screen readers change the value without holding it, so a pause ends those.
  useTimeout(letGo, held !== null && !isDown ? 300 : null);
  return (
    <RangeField
      label={label}
      reading={`${held ?? value}%`}
      min={min}
      max={max}
      step={step}
      value={held ?? value}
      onChange={hold}
      onHold={(isHeld) => {
        setIsDown(isHeld);
        if (!isHeld) letGo();
      }}
      onBlur={letGo}
    />
  );
}
