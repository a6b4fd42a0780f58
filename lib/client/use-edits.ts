import { useRef, useState } from "react";
import { messageOf } from "@/lib/domain/errors";
import type { Restoration } from "@/lib/domain/restorations";
import type { Edits, Stroke } from "@/lib/domain/studio/edits";
import { findStrokeRefusal } from "@/lib/domain/studio/stroke-limits";
import { isRefusal } from "./api";
import { useStudioChange } from "./studio-queries";

type Change = Partial<Edits>;

export interface EditsInHand {
  /** With the changes that the server has not confirmed yet. */
  edits: Edits;
  isSaving: boolean;
  refusal: string | null;
  canUndo: boolean;
  change(change: Change): void;
  addStroke(stroke: Stroke): void;
  undo(): void;
  /** Sends what could not be sent, or has a failed touch-up applied again. */
  retry(): void;
  isUnsent: boolean;
  /** Resolves once the changes made so far are saved, or have failed. */
  whenSent(): Promise<void>;
}

/**
 * Saves each change at once. Changes made during a save wait and travel together, so a fast hand
 * loses no stroke, and what could not be sent stays in hand for another try.
 */
export function useEdits(photo: Restoration, saved: Edits): EditsInHand {
  const save = useStudioChange<Change>(photo.id, "PATCH", "touch-up");
  const [unsaved, setUnsaved] = useState<Change | null>(null);
  const [undoSteps, setUndoSteps] = useState<Change[]>([]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const outbox = useRef<{ waiting: Change | null; sending: Promise<void> | null }>({
    waiting: null,
    sending: null,
  });
  const edits = { ...saved, ...unsaved };

  async function emptyOutbox(): Promise<void> {
    const box = outbox.current;
    try {
      while (box.waiting) {
        const next: Change = box.waiting;
        box.waiting = null;
        await save.mutateAsync(next);
      }
      setUnsaved(null);
    } catch (error) {
      setRefusal(messageOf(error));
      if (isRefusal(error)) setUnsaved(null);
    } finally {
      box.sending = null;
    }
  }

  function send(change: Change): void {
    const box = outbox.current;
    box.waiting = { ...unsaved, ...change };
    setUnsaved(box.waiting);
    setRefusal(null);
    box.sending ??= emptyOutbox();
  }

  function change(next: Change): void {
    const fields = Object.keys(next) as (keyof Edits)[];
    setUndoSteps([...undoSteps, Object.fromEntries(fields.map((field) => [field, edits[field]]))]);
    send(next);
  }

  return {
    edits,
    isSaving: unsaved !== null && !save.isError,
    isUnsent: unsaved !== null && save.isError,
    refusal,
    canUndo: undoSteps.length > 0 || edits.strokes.length > 0,
    change,
    addStroke(stroke) {
      const strokes = [...edits.strokes, stroke];
      const reason = findStrokeRefusal(strokes, photo);
      if (reason) setRefusal(reason);
      else change({ strokes });
    },
    undo() {
      setUndoSteps(undoSteps.slice(0, -1));
      // Strokes from an earlier visit can be undone too.
      send(undoSteps.at(-1) ?? { strokes: edits.strokes.slice(0, -1) });
    },
    retry: () => send({}),
    whenSent: () => outbox.current.sending ?? Promise.resolve(),
  };
}
