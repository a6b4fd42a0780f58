import { MinusIcon, PlusIcon } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "./button";

interface StepperProps {
  /** What is being counted, as in "copies of the 4 × 6 print". */
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactElement {
  return (
    <div role="group" aria-label={label} className="flex items-center gap-1">
      <IconButton
        variant="secondary"
        label={`Fewer ${label}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        <MinusIcon />
      </IconButton>
      <output className="w-8 text-center text-lg font-semibold tabular-nums">{value}</output>
      <IconButton
        variant="secondary"
        label={`More ${label}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <PlusIcon />
      </IconButton>
    </div>
  );
}
