import { ChevronLeftIcon, ChevronRightIcon } from "lucide-react";
import type { ReactElement } from "react";
import { SmallButton } from "./button";

interface PagerProps {
  label: string;
  /** Counted from 1. */
  current: number;
  total: number;
  onChange(next: number): void;
  /** On a phone its buttons show only their arrows. */
  isCompact?: boolean;
}

export function Pager({
  label,
  current,
  total,
  onChange,
  isCompact,
}: PagerProps): ReactElement | null {
  if (total < 2) return null;
  const words = isCompact ? "max-sm:sr-only" : undefined;
  return (
    <nav
      aria-label={label}
      className="flex shrink-0 items-center justify-between gap-3 sm:justify-center"
    >
      <SmallButton disabled={current <= 1} onClick={() => onChange(current - 1)}>
        <ChevronLeftIcon /> <span className={words}>Previous</span>
      </SmallButton>
      <span aria-live="polite" className="font-semibold tabular-nums">
        {current} of {total}
      </span>
      <SmallButton disabled={current >= total} onClick={() => onChange(current + 1)}>
        <span className={words}>Next</span> <ChevronRightIcon />
      </SmallButton>
    </nav>
  );
}
