import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDate, formatUtcDate } from "./time";

test("dates read as Intl writes them", () => {
  const dates = fc.date({ min: new Date(0), max: new Date("2100"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      expect(formatDate(date)).toBe(date.toLocaleDateString("en-US", { dateStyle: "long" }));
      expect(formatUtcDate(date.toISOString())).toBe(
        date.toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" }),
      );
    }),
    { seed: 1900 },
  );
});
