import {
  type ColourHint,
  type Edits,
  isSameSetting,
  type Mark,
  type MarkList,
  marksWithout,
  type RebuiltStroke,
  settingsIn,
  shapeOf,
  type Stroke,
} from "./edits";

/**
 * Names only what changes, so that two windows do not undo each other's strokes and hints. Applying
 * it twice gives the same edits as applying it once, so it can be sent again after a lost reply.
 */
export interface EditChange extends Partial<Edits> {
  removeStrokes?: Stroke[];
  addStrokes?: Stroke[];
  removeHints?: ColourHint[];
  addHints?: ColourHint[];
  removeRebuiltStrokes?: RebuiltStroke[];
  addRebuiltStrokes?: RebuiltStroke[];
}

/** A change that leaves the strokes and hints it does not name alone. */
export type SmallChange = Omit<EditChange, MarkList>;

function changeList<M extends Mark>(marks: M[] = [], removed: M[] = [], added: M[] = []): M[] {
  const kept = marksWithout(marks, removed);
  return [...kept, ...marksWithout(added, kept)];
}

export function applyChange(edits: Edits, change: EditChange): Edits {
  const {
    removeStrokes,
    addStrokes,
    removeHints,
    addHints,
    removeRebuiltStrokes,
    addRebuiltStrokes,
    ...fields
  } = change;
  const changed = { ...edits, ...fields };
  return {
    ...changed,
    strokes: changeList(changed.strokes, removeStrokes, addStrokes),
    colourHints: changeList(changed.colourHints, removeHints, addHints),
    rebuiltStrokes: changeList(changed.rebuiltStrokes, removeRebuiltStrokes, addRebuiltStrokes),
  };
}

/** One change that does what these two do in turn. */
export function joinChanges(first: SmallChange, second: SmallChange): SmallChange {
  return {
    ...first,
    ...second,
    removeStrokes: changeList(first.removeStrokes, [], second.removeStrokes),
    addStrokes: changeList(first.addStrokes, second.removeStrokes, second.addStrokes),
    removeHints: changeList(first.removeHints, [], second.removeHints),
    addHints: changeList(first.addHints, second.removeHints, second.addHints),
    removeRebuiltStrokes: changeList(first.removeRebuiltStrokes, [], second.removeRebuiltStrokes),
    addRebuiltStrokes: changeList(
      first.addRebuiltStrokes,
      second.removeRebuiltStrokes,
      second.addRebuiltStrokes,
    ),
  };
}

function leavesList<M extends Mark>(marks: M[], removed: M[] = [], added: M[] = []): boolean {
  const latest = marks.at(-1);
  const isGentle = (mark: M): boolean => "isGentle" in mark && Boolean(mark.isGentle);
  const repeatsLatest = (mark: M): boolean =>
    !!latest && shapeOf(mark) === shapeOf(latest) && isGentle(mark) === isGentle(latest);
  return marksWithout(marks, removed).length === marks.length && added.every(repeatsLatest);
}

/** As a second press of one button does. Undoing such a change would seem to do nothing. */
export function changesNothing(edits: Edits, change: SmallChange): boolean {
  return (
    settingsIn(change).every((name) => isSameSetting(change[name], edits[name])) &&
    leavesList(edits.strokes, change.removeStrokes, change.addStrokes) &&
    leavesList(edits.colourHints, change.removeHints, change.addHints) &&
    leavesList(edits.rebuiltStrokes, change.removeRebuiltStrokes, change.addRebuiltStrokes)
  );
}
