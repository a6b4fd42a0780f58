import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCents } from "@/lib/domain/money/money";
import { formatCount } from "./numbers";
import { formatDate, formatUtcDate } from "./time";

const seeded = { seed: 1900 };

test("counts and amounts read as Intl writes them", () => {
  const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
  const anySize = fc.oneof(fc.integer({ min: -200, max: 200_000 }), fc.integer());
  fc.assert(
    fc.property(anySize, (whole) => {
      expect(formatCount(whole)).toBe(whole.toLocaleString("en-US"));
      expect(formatCents(whole)).toBe(dollars.format(whole / 100));
    }),
    seeded,
  );
});

test("dates read as Intl writes them", () => {
  const dates = fc.date({ min: new Date(0), max: new Date("2100"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      expect(formatDate(date)).toBe(date.toLocaleDateString("en-US", { dateStyle: "long" }));
      expect(formatUtcDate(date.toISOString())).toBe(
        date.toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" }),
      );
    }),
    seeded,
  );
});
