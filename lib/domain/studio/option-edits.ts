import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import type { RestorationReport } from "@/lib/domain/results/report";
import type { SmallChange } from "./edit-change";
import { changedSettings, type Edits, NO_EDITS, type Setting, settingsIn } from "./edits";

const isRebuiltSetting = (name: Setting): boolean =>
  name === "likeness" || name.startsWith("rebuil");

/** Whether a change concerns Rebuilt. One that she makes in Touch Up then concerns no other option. */
function isOfRebuilt(change: SmallChange): boolean {
  return Boolean(change.addRebuiltStrokes?.length) || settingsIn(change).some(isRebuiltSetting);
}

/**
 * Whether Touch Up may undo a change while it shows that try, or the print if there is none. The try
 * and its likeness are chosen outside it.
 */
export function isMadeOn(tryId: string | undefined, change: SmallChange): boolean {
  if ("rebuildId" in change || "likeness" in change) return false;
  if (change.addRebuiltStrokes?.some(({ rebuildId }) => rebuildId !== tryId)) return false;
  return isOfRebuilt(change) === (tryId !== undefined);
}

/** The edits that the other options show. */
export function withoutRebuilt(edits: Edits): Edits {
  const defaults = changedSettings(edits)
    .filter(isRebuiltSetting)
    .map((name) => [name, NO_EDITS[name]]);
  return { ...edits, ...Object.fromEntries(defaults), rebuiltStrokes: [] };
}

/** The chosen option if it shows the change, and else the one that does. Taking back moves nothing. */
export function optionShowing(change: SmallChange, chosen: ResultOption): ResultOption {
  if (isOfRebuilt(change)) return "rebuilt";
  const settings = changedSettings({ ...NO_EDITS, ...change });
  if (change.addHints?.length || settings.includes("addedColour")) return "colour";
  const isUnseen =
    chosen === "rebuilt" || settings.some((name) => OPTION_DETAILS[chosen].ignores.includes(name));
  return isUnseen ? "option2" : chosen;
}

/** Whether In Color came out nearly grey, and she has not yet taken its colours in hand. */
export function wantsHints(report: RestorationReport | null, edits: Edits): boolean {
  if (!report?.isNearlyGrey) return false;
  // The other polarity has colours of its own, of which the report knows nothing.
  const isFlipped = edits.isNegative === !report.colour.wasNegative;
  return !isFlipped && edits.colourHints.length === 0 && edits.addedColour === NO_EDITS.addedColour;
}
