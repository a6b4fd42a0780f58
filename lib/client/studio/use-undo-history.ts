import { useState } from "react";
import type { HostedState } from "@/lib/domain/replies/studio";
import { HOSTED_EDITS, HOSTED_TOOLS, type HostedTool } from "@/lib/domain/studio/hosted";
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
  /** A hosted tool's result is a step too. */
  hosted: HostedState | null;
  isHostedAtWork: boolean;
}

function hostedStep(tool: HostedTool): UndoStep {
  return { forward: { [HOSTED_EDITS[tool]]: true }, backward: { [HOSTED_EDITS[tool]]: false } };
}

function finishedCalls(hosted: HostedState | null): { tool: HostedTool; id: string | null }[] {
  return HOSTED_TOOLS.flatMap((tool) =>
    hosted?.tools[tool].status === "done" ? { tool, id: hosted.tools[tool].callId } : [],
  );
}

export function useUndoHistory({
  earlierSteps,
  dropCount,
  hosted,
  isHostedAtWork,
}: HistorySource): UndoHistory {
  const start = (): Record<"done" | "undone", UndoStep[]> => ({ done: earlierSteps(), undone: [] });
  const [{ done, undone }, setSteps] = useState(start);
  const [seenDrops, setSeenDrops] = useState(dropCount);
  if (seenDrops !== dropCount) {
    setSeenDrops(dropCount);
    setSteps(start());
  }

  const finished = finishedCalls(hosted);
  const [seenCalls, setSeenCalls] = useState(finished);
  const fresh = finished.filter(({ id }) => !seenCalls.some((seen) => seen.id === id));
  if (fresh.length > 0) {
    setSeenCalls(finished);
    setSteps({ done: [...done, ...fresh.map(({ tool }) => hostedStep(tool))], undone: [] });
  }

  // A call under way cannot be taken back, and Undo must not reach past it to an older stroke.
  const [floor, setFloor] = useState<number | null>(null);
  if (isHostedAtWork !== (floor !== null)) setFloor(isHostedAtWork ? done.length : null);

  return {
    last: done.length > (floor ?? 0) ? done.at(-1) : undefined,
    next: undone.at(-1),
    add: (step) => setSteps({ done: [...done, step], undone: [] }),
    goBack: () => setSteps({ done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] }),
    goForward: () =>
      setSteps({ done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) }),
  };
}
