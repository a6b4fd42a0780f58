import { expect, test } from "vitest";
import { estimateArrival, timingOf } from "./delivery";

const MONDAY = new Date("2026-03-02T12:00Z");

test.each([
  ["2026-03-03", "late"],
  ["2026-03-04", "uncertain"],
  ["2026-03-10", "uncertain"],
  ["2026-03-11", "in_time"],
])("Express that is needed by %s is %s", (day, timing) => {
  expect(timingOf(estimateArrival(MONDAY, "US", "express"), day)).toBe(timing);
});

test("a day that is safe at home is not promised in Australia", () => {
  expect(timingOf(estimateArrival(MONDAY, "AU", "express"), "2026-03-11")).toBe("uncertain");
});
