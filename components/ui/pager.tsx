import { ChevronLeftIcon, ChevronRightIcon } from "lucide-react";
import type { ReactElement } from "react";
import { SmallButton } from "./button";

interface PagerProps {
  label: string;
  /** Counted from 1. */
  current: number;
  total: number;
  onChange(next: number): void;
}

export function Pager({ label, current, total, onChange }: PagerProps): ReactElement | null {
  if (total < 2) return null;
  return (
    <nav
      aria-label={label}
      className="flex shrink-0 items-center justify-between gap-3 sm:justify-center"
    >
      <SmallButton disabled={current <= 1} onClick={() => onChange(current - 1)}>
        <ChevronLeftIcon /> Previous
      </SmallButton>
      <span aria-live="polite" className="font-semibold tabular-nums">
        {current} of {total}
      </span>
      <SmallButton disabled={current >= total} onClick={() => onChange(current + 1)}>
        Next <ChevronRightIcon />
      </SmallButton>
    </nav>
  );
}
