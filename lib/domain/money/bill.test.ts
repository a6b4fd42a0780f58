import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateArrival } from "@/lib/domain/prints/delivery";
import { type BillItem, makeBill } from "./bill";
import { stateOfCoupon } from "./coupons";
import { percentOf, spread } from "./money";
import { sum } from "@/lib/domain/numbers";
import { DEFAULT_PRICES } from "./price-list";
import { priceBatch } from "./pricing";
import { MODES } from "@/lib/domain/photos/photos";

const cents = (max: number) =>
  fc.oneof(fc.integer({ min: 10, max: 60 }), fc.integer({ min: 10, max }));

const priceLists = fc
  .record({
    restorations: fc.record({ ai: cents(100_000), human: cents(100_000) }),
    batchDiscounts: fc.array(
      fc.record({
        fromCount: fc.integer({ min: 2, max: 9 }),
        percent: fc.integer({ min: 1, max: 90 }),
      }),
      { maxLength: 3 },
    ),
  })
  .map((prices) => ({ ...DEFAULT_PRICES, ...prices }));

const coupons = fc.oneof(
  fc.constant(null),
  fc.record({
    percent: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 100 })),
    amountCents: fc.constant(null),
    coversPrints: fc.boolean(),
  }),
  fc.record({
    percent: fc.constant(null),
    amountCents: cents(1_000_000),
    coversPrints: fc.boolean(),
  }),
);

const carts = fc
  .record({
    prices: priceLists,
    photos: fc.array(
      fc.record({
        mode: fc.constantFrom(...MODES),
        credit: fc.oneof(fc.constant(0), cents(100_000)),
      }),
      { maxLength: 12 },
    ),
    prints: fc.array(
      fc.record({
        kind: fc.constant("print" as const),
        quantity: fc.integer({ min: 1, max: 10 }),
        unitCents: cents(100_000),
      }),
      { maxLength: 3 },
    ),
    postage: fc.array(
      fc.record({
        kind: fc.constant("shipping" as const),
        quantity: fc.constant(1),
        unitCents: cents(5000),
      }),
      { maxLength: 2 },
    ),
    coupon: coupons,
  })
  .map(({ prices, photos, prints, postage, coupon }) => {
    const { lineDiscounts } = priceBatch(
      prices,
      photos.map(({ mode }) => mode),
      photos.map(({ credit }) => credit),
    );
    const restorations = photos.map(({ mode, credit }, index): BillItem => ({
      kind: "restoration",
      quantity: 1,
      unitCents: prices.restorations[mode],
      discountCents: lineDiscounts[index],
      creditCents: credit,
    }));
    const items: BillItem[] = [...restorations, ...prints, ...postage];
    return { items, coupon, lines: makeBill(items, coupon) };
  });

const seeded = { seed: 1839, numRuns: 1000 };

test("with any prices, discounts, coupon and credit, the lines are whole, never negative, and sum to the total", () => {
  const property = fc.property(carts, ({ items, coupon, lines }) => {
    const left = (kind: string) =>
      sum(
        items
          .filter((item) => item.kind === kind)
          .map((item) =>
            Math.max(
              0,
              item.quantity * item.unitCents - (item.discountCents ?? 0) - (item.creditCents ?? 0),
            ),
          ),
      );
    const covered = left("restoration") + (coupon?.coversPrints ? left("print") : 0);
    const off = Math.min(
      covered,
      coupon?.amountCents ?? Math.round((covered * (coupon?.percent ?? 0)) / 100),
    );
    const due = left("restoration") + left("print") + left("shipping") - off;

    expect(sum(lines.map((line) => line.couponCents))).toBe(off);
    expect(sum(lines.map((line) => line.totalCents))).toBe(due < 50 ? 0 : due);
    for (const line of lines) {
      const parts = [
        line.discountCents,
        line.creditCents,
        line.couponCents,
        line.waivedCents,
        line.totalCents,
      ];
      expect(parts.every((part) => Number.isInteger(part) && part >= 0)).toBe(true);
      expect(sum(parts)).toBe(line.quantity * line.unitCents);
      if (line.kind === "shipping") expect(line.couponCents).toBe(0);
    }
  });
  fc.assert(property, seeded);
});

test("refunding every line returns the payment with its tax, and nothing for a free line", () => {
  const property = fc.property(carts, fc.nat(25), ({ lines }, taxPercent) => {
    const totals = lines.map((line) => line.totalCents);
    const charged = sum(totals) + percentOf(sum(totals), taxPercent);
    const refunds = spread(charged, totals);
    expect(sum(refunds)).toBe(charged);
    for (const [index, refund] of refunds.entries()) {
      expect(refund).toBeGreaterThanOrEqual(totals[index]);
      if (taxPercent === 0 || totals[index] === 0) expect(refund).toBe(totals[index]);
    }
  });
  fc.assert(property, seeded);
});

test("a coupon is valid on its first and its last day", () => {
  const coupon = { isActive: true, firstDay: "2027-03-01", lastDay: "2027-03-02", maxUses: null };
  const moments = ["02-28T23:59", "03-01T00:00", "03-02T23:59", "03-03T00:00"];
  expect(moments.map((at) => stateOfCoupon(coupon, 0, new Date(`2027-${at}Z`)))).toEqual([
    "early",
    "live",
    "live",
    "ended",
  ]);
});

test("an arrival estimate counts working days", () => {
  const friday = new Date("2027-01-08T20:00Z");
  expect(estimateArrival(friday, "US", "express")).toEqual({
    earliest: "2027-01-12",
    latest: "2027-01-19",
  });
});
