import { useState } from "react";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { RebuildTry } from "@/lib/domain/replies/rebuild";
import type { Studio } from "@/lib/domain/replies/studio";
import { applyChange, changesNothing, type SmallChange } from "@/lib/domain/studio/edit-change";
import {
  type ColourHint,
  type Edits,
  marksWithout,
  type Stroke,
  strokesOnTry,
} from "@/lib/domain/studio/edits";
import { isMadeOn } from "@/lib/domain/studio/option-edits";
import { findStrokeRefusal } from "@/lib/domain/studio/stroke-limits";
import { stepFrom, stepsBehind } from "@/lib/domain/studio/undo-steps";
import { useEditOutbox } from "./use-edit-outbox";
import { useUndoHistory } from "./use-undo-history";

export interface EditsInHand {
  /** With the changes that the server has not confirmed yet. */
  edits: Edits;
  /** The strokes that the picture does not show yet. */
  unsavedStrokes: Stroke[];
  isSaving: boolean;
  /** A save failed, and its changes wait for another try. */
  isUnsent: boolean;
  problem: string | null;
  canUndo: boolean;
  canRedo: boolean;
  change(change: SmallChange): void;
  addStroke(stroke: Stroke): void;
  addRebuiltStroke(stroke: Stroke, onto: RebuildTry): void;
  addHint(hint: ColourHint): void;
  undo(): void;
  redo(): void;
  /** Sends what could not be sent, or has a failed touch-up applied again. */
  retry(): void;
  /** Sends what is left, and tells whether all of it was saved. */
  save(): Promise<boolean>;
  discard(): void;
}

/** Not `randomUUID`, which a page has only over HTTPS. */
function newMarkId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** `onChange` hears of each new change, and not of Undo and Redo. Those reach only the picture that she works on. */
export function useEdits(
  photo: Restoration,
  { touchUp }: Studio,
  { isOnRebuilt, onChange }: { isOnRebuilt: boolean; onChange(change: SmallChange): void },
): EditsInHand {
  const [refusal, setRefusal] = useState<string | null>(null);
  const [dropCount, setDropCount] = useState(0);
  const outbox = useEditOutbox(photo.id, (reason) => {
    setRefusal(reason);
    setDropCount((count) => count + 1);
  });
  const edits = outbox.unsent.reduce(applyChange, touchUp.edits);
  const history = useUndoHistory({
    earlierSteps: () =>
      stepsBehind(edits, touchUp.order).filter(({ forward }) =>
        isMadeOn(isOnRebuilt ? touchUp.sizes.rebuilt?.rebuild?.id : undefined, forward),
      ),
    dropCount,
  });

  function send(change: SmallChange): void {
    setRefusal(null);
    outbox.send(change);
  }

  function change(forward: SmallChange): void {
    if (changesNothing(edits, forward)) return;
    history.add(stepFrom(edits, forward));
    send(forward);
    onChange(forward);
  }

  const hasUnsent = outbox.unsent.length > 0;
  return {
    edits,
    unsavedStrokes: marksWithout(edits.strokes, touchUp.edits.strokes),
    isSaving: hasUnsent && !outbox.failure,
    isUnsent: hasUnsent && outbox.failure !== null,
    problem: outbox.failure ?? refusal,
    canUndo: history.last !== undefined,
    canRedo: history.next !== undefined,
    change,
    addStroke(stroke) {
      const reason = findStrokeRefusal([...edits.strokes, stroke], photo);
      if (reason) setRefusal(reason);
      else change({ addStrokes: [{ ...stroke, id: newMarkId() }] });
    },
    addRebuiltStroke(stroke, { id: rebuildId, size }) {
      const reason = findStrokeRefusal([...strokesOnTry(edits, rebuildId), stroke], size);
      if (reason) setRefusal(reason);
      else change({ addRebuiltStrokes: [{ ...stroke, id: newMarkId(), rebuildId }] });
    },
    addHint: (hint) => change({ addHints: [{ ...hint, id: newMarkId() }] }),
    undo() {
      if (!history.last) return;
      send(history.last.backward);
      history.goBack();
    },
    redo() {
      if (!history.next) return;
      send(history.next.forward);
      history.goForward();
    },
    retry: () => send({}),
    save: outbox.flush,
    discard: outbox.discard,
  };
}
