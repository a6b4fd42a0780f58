import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import type { SmallChange } from "./edit-change";
import { changedSettings, type Edits, NO_EDITS } from "./edits";

/** The chosen option if it shows the change, and else the one that does. Taking back moves nothing. */
export function optionShowing(change: SmallChange, chosen: ResultOption): ResultOption {
  const settings = changedSettings({ ...NO_EDITS, ...change });
  if (change.addHints?.length || settings.includes("addedColour")) return "colour";
  return settings.some((name) => OPTION_DETAILS[chosen].ignores.includes(name))
    ? "option2"
    : chosen;
}

/** Whether guessed colours can be seen. Black and white and sepia take a hosted model's away. */
export function showsAddedColour(option: ResultOption, edits: Edits): boolean {
  if (option === "colour") return edits.addedColour > 0;
  return option !== "option1" && edits.isColourised && edits.tone === "own";
}
