import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChange, joinChanges, type SmallChange } from "./edit-change";
import { NO_EDITS, type Stroke } from "./edits";
import { orderAfter, startingOver, stepFrom, stepsBehind } from "./undo-steps";

const dab = (id: string): Stroke => ({ id, brush: "mend", radius: 2, points: [[1, 1]] });
const strokes = fc.subarray([..."abcde"].map(dab));
const change: fc.Arbitrary<SmallChange> = fc.record(
  {
    addStrokes: strokes,
    removeStrokes: strokes,
    colourStrength: fc.constantFrom(0, 50, 100),
    isColourised: fc.boolean(),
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
  const names = ({ strokes }: { strokes: Stroke[] }) => strokes.map(({ id }) => id).sort();
  const property = fc.property(edits, change, (saved, sent) => {
    const once = applyChange(saved, sent);
    const twice = applyChange(once, sent);
    expect({ ...twice, strokes: names(twice) }).toEqual({ ...once, strokes: names(once) });
  });
  fc.assert(property, RUNS);
});

test("Start Over spares another window's stroke, and can be undone", () => {
  const seen = { ...NO_EDITS, strokes: [dab("a"), dab("b")], colourStrength: 40 };
  const { forward, backward } = stepFrom(seen, startingOver(seen));
  expect(applyChange(applyChange(seen, forward), backward)).toEqual(seen);
  expect(applyChange({ ...seen, strokes: [...seen.strokes, dab("c")] }, forward)).toEqual({
    ...NO_EDITS,
    strokes: [dab("c")],
  });
});

test("a later visit undoes strokes and settings in the order in which they were made", () => {
  const unnamed: Stroke = { brush: "keep", radius: 3, points: [[5, 5]] };
  const changes: SmallChange[] = [
    { colourStrength: 20 },
    { addStrokes: [unnamed] },
    { isColourised: true },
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
