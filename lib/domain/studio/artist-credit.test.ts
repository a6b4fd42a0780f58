import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_PRICES } from "@/lib/domain/money/price-list";
import { percentOf } from "@/lib/domain/money/money";
import { sum } from "../numbers";
import { batchDiscountPercent, priceBatch } from "@/lib/domain/money/pricing";
import { MODES } from "@/lib/domain/photos/photos";
import { netPaid } from "./artist-credit";

test("the credits of an order's lines never add up to more than the shop kept", () => {
  const lines = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1, maxLength: 8 });
  const property = fc.property(lines, fc.nat(100), (prices, percent) => {
    const keptCents = sum(prices);
    const looseRefundCents = percentOf(keptCents, percent);
    const credited = sum(
      prices.map((lineCents) => netPaid({ lineCents, keptCents, looseRefundCents })),
    );
    expect(credited).toBeLessThanOrEqual(keptCents - looseRefundCents);
    expect(credited).toBeGreaterThan(keptCents - looseRefundCents - prices.length);
  });
  fc.assert(property, { seed: 6 });
});

test("a credited line counts towards the batch but takes none of its discount", () => {
  const line = fc.record({ mode: fc.constantFrom(...MODES), credit: fc.constantFrom(0, 0, 1999) });
  const property = fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
    const { lineDiscounts } = priceBatch(
      DEFAULT_PRICES,
      lines.map(({ mode }) => mode),
      lines.map(({ credit }) => credit),
    );
    const plain = lines
      .filter(({ credit }) => !credit)
      .map(({ mode }) => DEFAULT_PRICES.restorations[mode]);
    expect(sum(lineDiscounts)).toBe(
      percentOf(sum(plain), batchDiscountPercent(DEFAULT_PRICES, lines.length)),
    );
    expect(sum(lineDiscounts.filter((_, index) => lines[index].credit))).toBe(0);
  });
  fc.assert(property, { seed: 6 });
});
