import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "@/lib/domain/numbers";
import type { CheckoutRequest } from "./payments";
import { fitToStripe } from "./stripe-lines";

const KINDS = ["restoration", "print", "shipping"] as const;

const orders = fc.constantFrom(2, 5000).chain((dearest) =>
  fc.array(
    fc.record({
      kind: fc.constantFrom(...KINDS),
      description: fc.constantFrom("One", "Another"),
      quantity: fc.integer({ min: 1, max: 10 }),
      unitCents: fc.nat(dearest),
    }),
    { maxLength: 500, size: "max" },
  ),
);

function centsByKind(lines: CheckoutRequest["lines"]) {
  return KINDS.map((kind) =>
    sum(lines.map((line) => (line.kind === kind ? line.quantity * line.unitCents : 0))),
  );
}

test("any order fits Stripe's 100 lines, and each kind costs the same to the cent", () => {
  fc.assert(
    fc.property(orders, (lines) => {
      const fitted = fitToStripe(lines);
      expect(fitted.length).toBeLessThanOrEqual(100);
      expect(centsByKind(fitted)).toEqual(centsByKind(lines));
      if (lines.length <= 100) expect(fitted).toEqual(lines);
    }),
    { seed: 200 },
  );
});
