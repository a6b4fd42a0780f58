import fc from "fast-check";
import { expect, test } from "vitest";
import { rangeOf, withChange } from "./selection";

const IDS = ["a", "b", "c", "d", "e"];

test("a range has both ends, in either direction", () => {
  expect(rangeOf(IDS, "b", "d")).toEqual(["b", "c", "d"]);
  expect(rangeOf(IDS, "d", "b")).toEqual(["b", "c", "d"]);
});

test("a range whose start has left the screen is only its end", () => {
  expect(rangeOf(IDS, "gone", "d")).toEqual(["d"]);
  expect(rangeOf(IDS, undefined, "d")).toEqual(["d"]);
});

test("a change decides the ids that it names, and no others", () => {
  const some = fc.shuffledSubarray(IDS);
  fc.assert(
    fc.property(some, some, fc.boolean(), (before, changed, isSelected) => {
      expect(withChange(before, changed, isSelected).toSorted()).toEqual(
        IDS.filter((id) => (changed.includes(id) ? isSelected : before.includes(id))),
      );
    }),
    { seed: 1839 },
  );
});
