import { MinusIcon, PlusIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "./button";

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
      <Button
        variant="secondary"
        size="icon"
        aria-label={`Fewer ${label}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        <MinusIcon />
      </Button>
      <output className="w-8 text-center text-lg font-semibold tabular-nums">{value}</output>
      <Button
        variant="secondary"
        size="icon"
        aria-label={`More ${label}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <PlusIcon />
      </Button>
    </div>
  );
}
