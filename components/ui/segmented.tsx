import { clsx } from "clsx";
import type { ReactElement } from "react";

interface SegmentedProps<Value extends string> {
  label: string;
  choices: Record<Value, string>;
  value: NoInfer<Value>;
  onChange(value: NoInfer<Value>): void;
  className?: string;
}

export function Segmented<Value extends string>({
  label,
  choices,
  value,
  onChange,
  className,
}: SegmentedProps<Value>): ReactElement {
  return (
    <div
      role="group"
      aria-label={label}
      className={clsx("bg-mat inline-flex rounded-xl p-1", className)}
    >
      {(Object.keys(choices) as Value[]).map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
          className="aria-pressed:bg-ink min-h-9 grow rounded-lg px-2 py-1 text-sm leading-tight font-semibold aria-pressed:text-white sm:px-3"
        >
          {choices[choice]}
        </button>
      ))}
    </div>
  );
}
