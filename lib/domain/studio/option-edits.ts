import type { ResultOption } from "@/lib/domain/photos/photos";
import type { SmallChange } from "./edit-change";
import { changedSettings, type Edits, NO_EDITS, type Setting } from "./edits";

/** The options that a setting leaves as they are. In Color's own settings are not listed. */
const UNMOVED_BY: Partial<Record<Setting, ResultOption[]>> = {
  brightness: ["option1"],
  warmth: ["option1"],
  colourStrength: ["option1"],
  isNegative: ["option1"],
  tone: ["option1", "colour"],
  isColourised: ["option1", "colour"],
};

/** The chosen option if it shows the change, and else the one that does. Taking back moves nothing. */
export function optionShowing(change: SmallChange, chosen: ResultOption): ResultOption {
  const settings = changedSettings({ ...NO_EDITS, ...change });
  if (change.addHints?.length || settings.includes("addedColour")) return "colour";
  return settings.some((name) => UNMOVED_BY[name]?.includes(chosen)) ? "option2" : chosen;
}

/** Whether guessed colours can be seen. Black and white and sepia take a hosted model's away. */
export function showsAddedColour(option: ResultOption, edits: Edits): boolean {
  if (option === "colour") return edits.addedColour > 0;
  return option !== "option1" && edits.isColourised && edits.tone === "own";
}
