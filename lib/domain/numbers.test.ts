import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCents } from "@/lib/domain/money/money";
import { formatCount } from "./numbers";

test("counts and amounts read as Intl writes them", () => {
  const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
  const anySize = fc.oneof(fc.integer({ min: -200, max: 200_000 }), fc.integer());
  fc.assert(
    fc.property(anySize, (whole) => {
      expect(formatCount(whole)).toBe(whole.toLocaleString("en-US"));
      expect(formatCents(whole)).toBe(dollars.format(whole / 100));
    }),
    { seed: 1900 },
  );
});
