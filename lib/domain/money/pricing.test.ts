import fc from "fast-check";
import { expect, test } from "vitest";
import { spread, toCents, toDollars } from "./money";
import { sum } from "@/lib/domain/numbers";
import { statusAfterPayment } from "@/lib/domain/orders/orders";
import { DEFAULT_PRICES } from "./price-list";
import { priceBatch, pricePhotos, quoteBatch } from "./pricing";
import { MODES } from "@/lib/domain/photos/photos";

const seeded = { seed: 1839 };

test.each([
  [1, 0, 19.99],
  [2, 10, 35.98],
  [3, 15, 50.97],
  [4, 15, 67.97],
  [5, 25, 74.96],
  [6, 25, 89.95],
  [12, 25, 179.91],
])("%i AI photos get %i%% off and cost %d", (count, discount, finalPrice) => {
  expect(quoteBatch(DEFAULT_PRICES, "ai", count)).toMatchObject({ discount, finalPrice });
});

test("a discount is spread over any mix of lines without losing a cent", () => {
  const property = fc.property(fc.array(fc.constantFrom(...MODES), { maxLength: 90 }), (modes) => {
    const { subtotal, percent, discount, lineDiscounts } = priceBatch(DEFAULT_PRICES, modes);
    expect(sum(lineDiscounts)).toBe(discount);
    expect(Math.abs(discount - (subtotal * percent) / 100)).toBeLessThanOrEqual(0.5);
  });
  fc.assert(property, seeded);
});

test("each share is a whole number within a cent of its exact part", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 50_000 }), { minLength: 1 });
  const property = fc.property(fc.nat(1_000_000), weights, (amount, parts) => {
    const shares = spread(amount, parts);
    expect(sum(shares)).toBe(amount);
    for (const [index, share] of shares.entries()) {
      expect(Number.isInteger(share)).toBe(true);
      expect(Math.abs(share - (amount * parts[index]) / sum(parts))).toBeLessThan(1);
    }
  });
  fc.assert(property, seeded);
});

test("cents survive the trip through JSON dollars", () => {
  const property = fc.property(
    fc.nat(1e9),
    (cents) => toCents(JSON.parse(JSON.stringify(toDollars(cents)))) === cents,
  );
  fc.assert(property, seeded);
});

test("an order is plainly paid only while all its money is ours", () => {
  const disputes = fc.constantFrom(null, "open", "won", "lost");
  const property = fc.property(
    fc.integer({ min: 1, max: 5 }),
    fc.nat(5),
    disputes,
    (chargedCents, refundedCents, dispute) => {
      const isAllOurs = refundedCents === 0 && (dispute === null || dispute === "won");
      expect(statusAfterPayment({ chargedCents, refundedCents, dispute }) === "paid").toBe(
        isAllOurs,
      );
    },
  );
  fc.assert(property, seeded);
});

test("a photo at an agreed price costs just that, and changes nothing for the others", () => {
  const photo = fc.record({
    mode: fc.constantFrom(...MODES),
    agreedCents: fc.option(fc.integer({ min: 0, max: 99_900 }), { freq: 2 }),
  });
  const property = fc.property(fc.array(photo, { maxLength: 40 }), (photos) => {
    const mixed = pricePhotos(DEFAULT_PRICES, photos);
    const listed = photos.filter(({ agreedCents }) => agreedCents === null);
    const alone = priceBatch(
      DEFAULT_PRICES,
      listed.map(({ mode }) => mode),
    );
    const agreed = sum(photos.map(({ agreedCents }) => agreedCents ?? 0));
    expect(mixed.subtotal).toBe(alone.subtotal + agreed);
    expect(mixed.discount).toBe(alone.discount);
    const shares = mixed.lineDiscounts.filter((_, index) => photos[index].agreedCents === null);
    expect(shares).toEqual(alone.lineDiscounts);
  });
  fc.assert(property, seeded);
});
