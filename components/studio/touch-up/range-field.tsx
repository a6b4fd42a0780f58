"use client";

import { type ComponentProps, type ReactElement, useId, useState } from "react";
import { useTimeout } from "@/lib/client/use-timeout";

interface RangeFieldProps extends ComponentProps<"input"> {
  label: string;
  /** The value in words. */
  reading: string;
}

export function RangeField({ label, reading, ...input }: RangeFieldProps): ReactElement {
  const id = useId();
  return (
    <div>
      <p className="flex justify-between gap-2">
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        <span className="text-muted tabular-nums">{reading}</span>
      </p>
      <input
        id={id}
        type="range"
        aria-valuetext={reading}
        className="block h-8 w-full"
        {...input}
      />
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
  function letGo(): void {
    if (held !== null && held !== value) onChange(held);
    setHeld(null);
  }
  const [isDown, setIsDown] = useState(false);
  // A screen reader changes the value without any pointer or key.
  useTimeout(letGo, held !== null && !isDown ? 300 : null);
  return (
    <RangeField
      label={label}
      reading={`${held ?? value}%`}
      min={min}
      max={max}
      step={step}
      value={held ?? value}
      onChange={(event) => setHeld(event.target.valueAsNumber)}
      onPointerDown={() => setIsDown(true)}
      onPointerUp={() => {
        setIsDown(false);
        letGo();
      }}
      onPointerCancel={() => setIsDown(false)}
      onBlur={letGo}
    />
  );
}
