import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChange, changesNothing, joinChanges, type SmallChange } from "./edit-change";
import { type ColourHint, type Edits, NO_EDITS, type Stroke } from "./edits";
import { orderAfter, startingOver, stepFrom, stepsBehind } from "./undo-steps";

const dab = (id: string): Stroke => ({ id, brush: "mend", radius: 2, points: [[1, 1]] });
const strokes = fc.subarray([..."abcde"].map(dab));
const rebuiltStrokes = fc.subarray(
  ["first", "second"].map((rebuildId) => ({ ...dab("a"), rebuildId })),
);
const hint = (id: string): ColourHint => ({ id, x: 1, y: 1, colour: "#3f66a8" });
const hints = fc.subarray([..."abc"].map(hint));
const change: fc.Arbitrary<SmallChange> = fc.record(
  {
    addStrokes: strokes,
    removeStrokes: strokes,
    addHints: hints,
    removeHints: hints,
    colourStrength: fc.constantFrom(0, 50, 100),
    addRebuiltStrokes: rebuiltStrokes,
    removeRebuiltStrokes: rebuiltStrokes,
    isBackdropEvened: fc.boolean(),
  },
  { requiredKeys: [] },
);
const edits = fc.array(change).map((changes) => changes.reduce(applyChange, NO_EDITS));
const RUNS = { seed: 23, numRuns: 300 };

test("changes that travel together do what they would do in turn", () => {
  const property = fc.property(edits, fc.array(change, { minLength: 1 }), (saved, changes) => {
    expect(applyChange(saved, changes.reduce(joinChanges))).toEqual(
      changes.reduce(applyChange, saved),
    );
  });
  fc.assert(property, RUNS);
});

test("a change that is sent again after a lost reply adds nothing", () => {
  const names = (marks: { id?: string }[]) => marks.map(({ id }) => id).sort();
  const unordered = (all: Edits) => ({
    ...all,
    strokes: names(all.strokes),
    colourHints: names(all.colourHints),
    rebuiltStrokes: all.rebuiltStrokes.map(({ rebuildId }) => rebuildId).sort(),
  });
  const property = fc.property(edits, change, (saved, sent) => {
    const once = applyChange(saved, sent);
    const twice = applyChange(once, sent);
    expect(unordered(twice)).toEqual(unordered(once));
  });
  fc.assert(property, RUNS);
});

test("Start Over spares another window's work, and can be undone", () => {
  const seen = {
    ...NO_EDITS,
    strokes: [dab("a"), dab("b")],
    colourHints: [hint("a")],
    colourStrength: 40,
  };
  const { forward, backward } = stepFrom(seen, startingOver(seen));
  expect(applyChange(applyChange(seen, forward), backward)).toEqual(seen);
  const theirs = { addStrokes: [dab("c")], addHints: [hint("b")], brightness: 20 };
  expect(applyChange(applyChange(seen, theirs), forward)).toEqual(applyChange(NO_EDITS, theirs));
});

test("a second press of anything changes nothing, and so is no step to undo", () => {
  const pressed = applyChange(NO_EDITS, {
    tone: "sepia",
    crop: { left: 0, top: 0.1, width: 1, height: 0.9 },
    addStrokes: [dab("a")],
    addHints: [hint("a")],
  });
  const repeats: SmallChange[] = [
    { tone: "sepia" },
    { crop: { top: 0.1, height: 0.9, width: 1, left: 0 } },
    { addStrokes: [dab("b")] },
    { addHints: [hint("b")] },
    { removeHints: [hint("b")] },
  ];
  const news: SmallChange[] = [
    { tone: "own" },
    { crop: { left: 0.1, top: 0.1, width: 0.9, height: 0.9 } },
    { addStrokes: [{ ...dab("b"), brush: "keep" }] },
    { addHints: [{ ...hint("b"), colour: "#a8343a" }] },
    { removeHints: [hint("a")] },
  ];
  expect(repeats.filter((change) => !changesNothing(pressed, change))).toEqual([]);
  expect(news.filter((change) => changesNothing(pressed, change))).toEqual([]);
});

test("a later visit undoes strokes, hints and settings in the order in which they were made", () => {
  const unnamed: Stroke = { brush: "keep", radius: 3, points: [[5, 5]] };
  const changes: SmallChange[] = [
    { colourStrength: 20 },
    { addStrokes: [unnamed] },
    { addHints: [hint("a")] },
    { addRebuiltStrokes: [{ ...dab("a"), rebuildId: "first" }] },
    { addHints: [hint("b")] },
    { addStrokes: [dab("a")] },
    { colourStrength: 60 },
  ];
  let [saved, order] = [NO_EDITS, [] as string[]];
  for (const next of changes)
    [saved, order] = [applyChange(saved, next), orderAfter(saved, order, next)];

  const steps = stepsBehind(saved, order);
  expect(steps.map(({ forward }) => forward)).toEqual(changes.slice(1));
  expect(steps.reduceRight((left, { backward }) => applyChange(left, backward), saved)).toEqual(
    NO_EDITS,
  );
});

test("a removed stroke returns to its place, also for a later visit's Undo", () => {
  const property = fc.property(edits, strokes, (saved, removeStrokes) => {
    const { forward, backward } = stepFrom(saved, { removeStrokes });
    const removed = applyChange(saved, forward);
    expect(applyChange(removed, backward)).toEqual(saved);
    const order = orderAfter(removed, orderAfter(saved, [], forward), backward);
    const steps = stepsBehind(saved, order);
    expect(steps.flatMap((step) => step.forward.addStrokes ?? [])).toEqual(saved.strokes);
  });
  fc.assert(property, RUNS);
});
