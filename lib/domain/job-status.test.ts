import fc from "fast-check";
import { expect, test } from "vitest";
import { batchPhase, canShowResults, overallProgress } from "./job-status";
import { MODES, RESTORATION_STATUSES } from "./restorations";

const batches = fc.array(
  fc.record({ status: fc.constantFrom(...RESTORATION_STATUSES), mode: fc.constantFrom(...MODES) }),
  { minLength: 1, maxLength: 4 },
);

test("a completed batch always has results, so the two screens never bounce a customer", () => {
  const property = fc.property(
    batches,
    (batch) => batchPhase(batch) !== "completed" || canShowResults(batch),
  );
  fc.assert(property, { seed: 1839, numRuns: 500 });
});

test("one failure neither ends a batch that is under way nor hides its finished photos", () => {
  expect(batchPhase([{ status: "error" }, { status: "processing" }])).toBe("working");
  expect(
    canShowResults([
      { status: "error", mode: "ai" },
      { status: "completed", mode: "ai" },
    ]),
  ).toBe(true);
});

test("overall progress is the rounded average", () => {
  expect(overallProgress([{ progress: 100 }, { progress: 0 }, { progress: 100 }])).toBe(67);
});
