"use client";

import { ArrowLeftIcon, ArrowRightIcon, ArrowLeftToLineIcon } from "lucide-react";
import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";

interface MoveButtonsProps {
  name: string;
  /** From 1. */
  place: number;
  count: number;
  onMove(place: number): void;
}

/** Buttons, since dragging is hard on a long page and impossible from a keyboard. */
export function MoveButtons({ name, place, count, onMove }: MoveButtonsProps): ReactElement {
  const moves = [
    { label: "First", to: 1, Symbol: ArrowLeftToLineIcon },
    { label: "Earlier", to: place - 1, Symbol: ArrowLeftIcon },
    { label: "Later", to: place + 1, Symbol: ArrowRightIcon },
  ];
  return (
    <div className="flex flex-wrap gap-2">
      {moves.map(({ label, to, Symbol }) => {
        const canMove = to !== place && to >= 1 && to <= count;
        return (
          <SmallButton
            key={label}
            className="grow gap-1 px-2 aria-disabled:cursor-not-allowed aria-disabled:opacity-55"
            aria-label={`${label}: move ${name}`}
            // A disabled button would drop the focus on reaching either end.
            aria-disabled={!canMove}
            onClick={() => canMove && onMove(to)}
          >
            <Symbol className="max-sm:rotate-90" /> {label}
          </SmallButton>
        );
      })}
    </div>
  );
}

/** Tells screen readers where the last move has put something. */
export function MoveStatus({ move, count }: { move?: Move; count: number }): ReactElement {
  return (
    <p role="status" className="sr-only">
      {move && `${move.name} is now number ${move.place} of ${count}`}
    </p>
  );
}

export interface Move {
  id: string;
  name: string;
  place: number;
}
