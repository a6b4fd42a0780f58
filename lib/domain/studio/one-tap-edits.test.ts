import { expect, test } from "vitest";
import { applyChange } from "./edit-change";
import { NO_EDITS } from "./edits";
import { oneTapEditsOf } from "./one-tap-edits";

const TRIM = { left: 0.1, top: 0.125, width: 0.8, height: 0.75 };
const BOTH = { offers: { evenBackdrop: true, trim: TRIM } };
const BORDER = { offers: { evenBackdrop: false, trim: TRIM } };

test("a photo that needs neither is offered neither", () => {
  expect(oneTapEditsOf({ offers: { evenBackdrop: false, trim: null } }, NO_EDITS)).toEqual([]);
});

test.each([0, 1])("a second tap takes edit %i back", (index) => {
  const made = applyChange(NO_EDITS, oneTapEditsOf(BOTH, NO_EDITS)[index].change);
  const offered = oneTapEditsOf(BOTH, made, { before: null, after: TRIM });
  expect(offered.map(({ isMade }) => isMade)).toEqual([index === 0, index === 1]);
  expect(applyChange(made, offered[index].change)).toEqual(NO_EDITS);
});

test("trimming keeps her own crop, and is then no longer offered", () => {
  const hers = { ...NO_EDITS, crop: { left: 0.5, top: 0, width: 0.25, height: 1 } };
  const made = applyChange(hers, oneTapEditsOf(BORDER, hers)[0].change);
  expect(made.crop).toEqual({ left: 0.5, top: 0.125, width: 0.25, height: 0.75 });
  expect(oneTapEditsOf(BORDER, made)).toEqual([]);
});

test("undoing a trim gives her own crop back, and is not offered where that is unknown", () => {
  const hers = { ...NO_EDITS, crop: { left: 0.05, top: 0, width: 0.9, height: 1 } };
  const made = applyChange(hers, oneTapEditsOf(BORDER, hers)[0].change);
  const [undo] = oneTapEditsOf(BORDER, made, { before: hers.crop, after: TRIM });
  expect(applyChange(made, undo.change)).toEqual(hers);
  expect(oneTapEditsOf(BORDER, made)).toEqual([]);
});
