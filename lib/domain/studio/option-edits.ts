import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import type { RestorationReport } from "@/lib/domain/results/report";
import type { SmallChange } from "./edit-change";
import { changedSettings, type Edits, NO_EDITS, type Setting } from "./edits";

const OF_REBUILT: Setting[] = ["rebuildId", "likeness", "rebuiltCrop", "rebuiltTurns"];

/** The chosen option if it shows the change, and else the one that does. Taking back moves nothing. */
export function optionShowing(change: SmallChange, chosen: ResultOption): ResultOption {
  const settings = changedSettings({ ...NO_EDITS, ...change });
  if (change.addHints?.length || settings.includes("addedColour")) return "colour";
  if (change.addRebuiltStrokes?.length || settings.some((name) => OF_REBUILT.includes(name)))
    return "rebuilt";
  if (chosen === "rebuilt" && change.addStrokes?.length) return "option2";
  return settings.some((name) => OPTION_DETAILS[chosen].ignores.includes(name))
    ? "option2"
    : chosen;
}

/** Whether In Color came out nearly grey, and she has not yet taken its colours in hand. */
export function wantsHints(report: RestorationReport | null, edits: Edits): boolean {
  if (!report?.isNearlyGrey) return false;
  // The other polarity has colours of its own, of which the report knows nothing.
  const isFlipped = edits.isNegative === !report.colour.wasNegative;
  return !isFlipped && edits.colourHints.length === 0 && edits.addedColour === NO_EDITS.addedColour;
}
