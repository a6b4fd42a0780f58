import { type Edits, type Stroke, strokesWithout } from "./edits";

/**
 * Names only what changes, so that two windows do not undo each other's strokes. Applying it twice
 * gives the same edits as applying it once, so it can be sent again after a lost reply.
 */
export interface EditChange extends Partial<Edits> {
  removeStrokes?: Stroke[];
  addStrokes?: Stroke[];
}

/** A change that leaves the strokes it does not name alone. */
export type SmallChange = Omit<EditChange, "strokes">;

export function applyChange(edits: Edits, change: EditChange): Edits {
  const { removeStrokes, addStrokes = [], ...fields } = change;
  const changed = { ...edits, ...fields };
  const kept = strokesWithout(changed.strokes, removeStrokes);
  return { ...changed, strokes: [...kept, ...strokesWithout(addStrokes, kept)] };
}

/** One change that does what these two do in turn. */
export function joinChanges(first: SmallChange, second: SmallChange): SmallChange {
  const stillAdded = strokesWithout(first.addStrokes ?? [], second.removeStrokes);
  return {
    ...first,
    ...second,
    removeStrokes: [
      ...strokesWithout(first.removeStrokes ?? [], second.removeStrokes),
      ...(second.removeStrokes ?? []),
    ],
    addStrokes: [...stillAdded, ...strokesWithout(second.addStrokes ?? [], stillAdded)],
  };
}
