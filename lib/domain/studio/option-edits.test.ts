import { expect, test } from "vitest";
import { AI_OPTIONS, type ResultOption } from "@/lib/domain/results/options";
import { resultSizesOf } from "@/lib/domain/results/sizes";
import type { RestorationReport } from "@/lib/domain/results/report";
import type { SmallChange } from "./edit-change";
import { type Edits, NO_EDITS } from "./edits";
import { startingOver } from "./undo-steps";
import { optionShowing, wantsHints } from "./option-edits";

const HINT = { x: 1, y: 1, colour: "#3f66a8" };

test.each<[SmallChange, ResultOption, ResultOption]>([
  [{ addHints: [HINT] }, "option3", "colour"],
  [{ addedColour: 60 }, "option2", "colour"],
  [{ brightness: 20 }, "option1", "option2"],
  [{ brightness: 20 }, "colour", "colour"],
  [{ tone: "sepia" }, "colour", "option2"],
  [{ likeness: 50 }, "option3", "rebuilt"],
  [{ rebuiltTone: "neutral" }, "rebuilt", "rebuilt"],
  [{ turns: 1 }, "rebuilt", "option2"],
  [{ turns: 1 }, "option1", "option1"],
  [startingOver({ ...NO_EDITS, colourHints: [HINT], tone: "sepia" }), "option1", "option1"],
])("%j on %s gives her %s", (change, chosen, given) => {
  expect(optionShowing(change, chosen)).toBe(given);
});

test("only a picture that shows added colour is labelled so", () => {
  const photo = { width: 10, height: 10, report: null, resultSizes: {} };
  const options: ResultOption[] = [...AI_OPTIONS, "colour"];
  function labelled(edits: Partial<Edits>, hasPastedColour = false) {
    const sizes = resultSizesOf(photo, options, { ...NO_EDITS, ...edits }, { hasPastedColour });
    return options.filter((option) => sizes[option]?.hasAddedColour);
  }
  expect(labelled({}, true)).toEqual(["option2", "option3", "colour"]);
  expect(labelled({ tone: "neutral" }, true)).toEqual(["colour"]);
  expect(labelled({ addedColour: 0 })).toEqual([]);
});

test.each<[boolean, Partial<Edits>, boolean]>([
  [true, {}, true],
  [true, { isNegative: false, brightness: 20 }, true],
  [false, {}, false],
  [true, { colourHints: [HINT] }, false],
  [true, { addedColour: 0 }, false],
  [true, { isNegative: true }, false],
])("nearly grey: %s, with %j, leads to the hints: %s", (isNearlyGrey, change, isLed) => {
  const report = { isNearlyGrey, colour: { wasNegative: false } } as RestorationReport;
  expect(wantsHints(report, { ...NO_EDITS, ...change })).toBe(isLed);
});
