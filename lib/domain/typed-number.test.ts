import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCents, toCents } from "@/lib/domain/money/money";
import { parseTypedNumber } from "./typed-number";

test.each([
  ["1,200", 1200],
  ["$ 1,200.50", 1200.5],
  ["1 200", 1200],
  ["1\u202f200,5", 1200.5],
  ["1.200,50", 1200.5],
  ["12,50", 12.5],
  ["1200 USD", 1200],
  ["15$", 15],
  ["20 %", 20],
  [".5", 0.5],
  ["7.", 7],
  ["2.875", 2.875],
])("%s is %d", (typed, number) => expect(parseTypedNumber(typed)).toBe(number));

test.each(["1.200", "1,2,3", "12,3456", "1,20.5", "-5", "1e3", "€5", "$", ".", "12 50"])(
  "%s is not guessed at",
  (typed) => expect(parseTypedNumber(typed)).toBeNaN(),
);

test("any amount that the shop shows can be typed back", () => {
  const property = fc.property(fc.nat(1e10), (cents) => {
    expect(toCents(parseTypedNumber(formatCents(cents)))).toBe(cents);
  });
  fc.assert(property, { seed: 1839 });
});
