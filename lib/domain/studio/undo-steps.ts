import { applyChange, type EditChange, type SmallChange } from "./edit-change";
import { changedSettings, type Edits, NO_EDITS, settingsIn, strokeKey } from "./edits";

export interface UndoStep {
  forward: SmallChange;
  backward: SmallChange;
}

export function stepFrom(edits: Edits, forward: SmallChange): UndoStep {
  const changed = settingsIn(forward);
  return {
    forward,
    backward: {
      ...Object.fromEntries(changed.map((setting) => [setting, edits[setting]])),
      addStrokes: forward.removeStrokes,
      removeStrokes: forward.addStrokes,
    },
  };
}

/** Each stroke, and each setting that is not the default, by its name. Those not in `order` come last. */
function editsInForce(edits: Edits, order: string[]): [name: string, change: SmallChange][] {
  const strokes = edits.strokes.map((stroke): [string, SmallChange] => [
    strokeKey(stroke),
    { addStrokes: [stroke] },
  ]);
  const settings = changedSettings(edits).map((setting): [string, SmallChange] => [
    setting,
    { [setting]: edits[setting] },
  ]);
  const places = new Map(order.map((name, place) => [name, place]));
  const placeOf = (name: string): number => places.get(name) ?? order.length;
  return [...strokes, ...settings].sort(([a], [b]) => placeOf(a) - placeOf(b));
}

/** The names of the edits in force after a change, oldest first. */
export function orderAfter(edits: Edits, order: string[], change: EditChange): string[] {
  const untouched = editsInForce(edits, order)
    .map(([name]) => name)
    .filter((name) => !(name in change));
  return editsInForce(applyChange(edits, change), untouched).map(([name]) => name);
}

/** The steps that lead from an untouched photo to these edits, for Undo on a later visit. */
export function stepsBehind(edits: Edits, order: string[]): UndoStep[] {
  return editsInForce(edits, order).map(([, change]) => stepFrom(NO_EDITS, change));
}

/** Takes back these edits, but not strokes that another window has added meanwhile. */
export function startingOver(edits: Edits): SmallChange {
  const { strokes: _none, ...defaults } = NO_EDITS;
  return { ...defaults, removeStrokes: edits.strokes };
}
