import { applyChange, type EditChange, type SmallChange } from "./edit-change";
import {
  changedSettings,
  type Edits,
  markKey,
  marksWithout,
  NO_EDITS,
  type Setting,
  settingsIn,
} from "./edits";
import { withoutRebuilt } from "./option-edits";

export interface UndoStep {
  forward: SmallChange;
  backward: SmallChange;
}

function valuesOf(edits: Edits, settings: Setting[]): SmallChange {
  return Object.fromEntries(settings.map((setting) => [setting, edits[setting]]));
}

/** Strokes are added on top, so a removed one returns to its place by laying the later ones again. */
function strokesBack({ strokes }: Edits, { addStrokes, removeStrokes }: SmallChange): SmallChange {
  const kept = marksWithout(strokes, removeStrokes);
  const firstRemoved = strokes.findIndex((stroke, place) => stroke !== kept[place]);
  if (firstRemoved < 0) return { removeStrokes: addStrokes };
  return {
    removeStrokes: [...(addStrokes ?? []), ...kept.slice(firstRemoved)],
    addStrokes: strokes.slice(firstRemoved),
  };
}

export function stepFrom(edits: Edits, forward: SmallChange): UndoStep {
  return {
    forward,
    backward: {
      ...valuesOf(edits, settingsIn(forward)),
      ...strokesBack(edits, forward),
      addHints: forward.removeHints,
      removeHints: forward.addHints,
      addRebuiltStrokes: forward.removeRebuiltStrokes,
      removeRebuiltStrokes: forward.addRebuiltStrokes,
    },
  };
}

/** Each mark, and each setting that is not the default, by its name. Those not in `order` come last. */
function editsInForce(edits: Edits, order: string[]): [name: string, change: SmallChange][] {
  const strokes = edits.strokes.map((stroke): [string, SmallChange] => [
    markKey(stroke),
    { addStrokes: [stroke] },
  ]);
  const hints = edits.colourHints.map((hint): [string, SmallChange] => [
    markKey(hint),
    { addHints: [hint] },
  ]);
  const onRebuilt = edits.rebuiltStrokes.map((stroke): [string, SmallChange] => [
    markKey(stroke),
    { addRebuiltStrokes: [stroke] },
  ]);
  const settings = changedSettings(edits).map((setting): [string, SmallChange] => [
    setting,
    { [setting]: edits[setting] },
  ]);
  const places = new Map(order.map((name, place) => [name, place]));
  const placeOf = (name: string): number => places.get(name) ?? order.length;
  return [...strokes, ...hints, ...onRebuilt, ...settings].sort(
    ([a], [b]) => placeOf(a) - placeOf(b),
  );
}

/** The names of the edits in force after a change, oldest first. */
export function orderAfter(edits: Edits, order: string[], change: EditChange): string[] {
  const removed = new Set(change.removeStrokes?.map(markKey));
  const untouched = editsInForce(edits, order)
    .map(([name]) => name)
    .filter((name) => !(name in change) && !removed.has(name));
  return editsInForce(applyChange(edits, change), untouched).map(([name]) => name);
}

/** The steps that lead from an untouched photo to these edits, for Undo on a later visit. */
export function stepsBehind(edits: Edits, order: string[]): UndoStep[] {
  return editsInForce(edits, order).map(([, change]) => stepFrom(NO_EDITS, change));
}

/** Takes back these edits, but not Rebuilt's, nor what another window has added meanwhile. */
export function startingOver(all: Edits): SmallChange {
  const edits = withoutRebuilt(all);
  return {
    ...valuesOf(NO_EDITS, changedSettings(edits)),
    removeStrokes: edits.strokes,
    removeHints: edits.colourHints,
  };
}
