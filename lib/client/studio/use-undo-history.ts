import { useState } from "react";
import type { UndoStep } from "@/lib/domain/studio/undo-steps";

export interface UndoHistory {
  /** The step that Undo takes back, and the one that Redo repeats. */
  last?: UndoStep;
  next?: UndoStep;
  add(step: UndoStep): void;
  goBack(): void;
  goForward(): void;
}

interface HistorySource {
  /** The steps that lead to the edits as they are now. */
  earlierSteps(): UndoStep[];
  /** Rises when the server refuses changes, whose steps must then be forgotten. */
  dropCount: number;
}

export function useUndoHistory({ earlierSteps, dropCount }: HistorySource): UndoHistory {
  const start = (): Record<"done" | "undone", UndoStep[]> => ({ done: earlierSteps(), undone: [] });
  const [{ done, undone }, setSteps] = useState(start);
  const [seenDrops, setSeenDrops] = useState(dropCount);
  if (seenDrops !== dropCount) {
    setSeenDrops(dropCount);
    setSteps(start());
  }

  return {
    last: done.at(-1),
    next: undone.at(-1),
    add: (step) => setSteps({ done: [...done, step], undone: [] }),
    goBack: () => setSteps({ done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] }),
    goForward: () =>
      setSteps({ done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) }),
  };
}
