import { expect, test } from "vitest";
import { optionsOf, type ResultOption } from "@/lib/domain/results/options";
import type { RestorationReport } from "@/lib/domain/results/report";
import type { SmallChange } from "./edit-change";
import { type Edits, NO_EDITS } from "./edits";
import { startingOver } from "./undo-steps";
import { showsAddedColour, optionShowing, wantsHints } from "./option-edits";

const HINT = { x: 1, y: 1, colour: "#3f66a8" };

test.each<[SmallChange, ResultOption, ResultOption]>([
  [{ addHints: [HINT] }, "option3", "colour"],
  [{ addedColour: 60 }, "option2", "colour"],
  [{ brightness: 20 }, "option1", "option2"],
  [{ brightness: 20 }, "colour", "colour"],
  [{ tone: "sepia" }, "colour", "option2"],
  [{ isColourised: true }, "option3", "option3"],
  [{ turns: 1 }, "option1", "option1"],
  [startingOver({ ...NO_EDITS, colourHints: [HINT], tone: "sepia" }), "option1", "option1"],
])("%j on %s gives her %s", (change, chosen, given) => {
  expect(optionShowing(change, chosen)).toBe(given);
});

test("only a picture that shows added colour is labelled so", () => {
  const labelled = (edits: Partial<Edits>) =>
    optionsOf("ai").filter((option) => showsAddedColour(option, { ...NO_EDITS, ...edits }));
  expect(labelled({ isColourised: true })).toEqual(["option2", "option3", "colour"]);
  expect(labelled({ isColourised: true, tone: "neutral" })).toEqual(["colour"]);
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
