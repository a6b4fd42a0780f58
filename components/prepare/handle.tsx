import type { ReactElement } from "react";
import { clamp } from "@/lib/domain/numbers";
import type { Point } from "@/lib/domain/prepare/geometry";
import { useDrag } from "./use-drag";

export const KEYBOARD_HINT_ID = "prepare-keyboard-hint";

export function percent(fraction: number): string {
  return `${100 * clamp(fraction, 0, 1)}%`;
}

interface HandleProps {
  label: string;
  at: Point;
  onMove(to: Point): void;
  onFocus?(): void;
  onBlur?(): void;
}

export function Handle({ label, at, onMove, ...focusEvents }: HandleProps): ReactElement {
  return (
    <button
      {...useDrag(at, onMove)}
      {...focusEvents}
      aria-label={label}
      aria-describedby={KEYBOARD_HINT_ID}
      className="group absolute grid size-10 -translate-1/2 cursor-move! touch-none place-items-center rounded-full outline-none"
      style={{ left: percent(at.x), top: percent(at.y) }}
    >
      <span className="border-brand size-5 rounded-full border-3 bg-white/70 ring-2 ring-white group-focus-visible:outline-4 group-focus-visible:outline-offset-2 group-focus-visible:outline-amber-400" />
    </button>
  );
}
