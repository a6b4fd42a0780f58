import fc from "fast-check";
import { expect, test } from "vitest";
import { batchPhase, canShowResults, overallProgress } from "./job-status";
import { PHOTO_STATUSES, type PhotoStatus } from "./photos";

const batchOf = (...statuses: PhotoStatus[]) =>
  statuses.map((status) => ({ status, mode: "ai" as const, isPaid: false, version: 1 }));

const batches = fc.array(fc.record({ status: fc.constantFrom(...PHOTO_STATUSES) }), {
  minLength: 1,
  maxLength: 4,
});

test("a completed batch always has results, so the two screens never bounce a customer", () => {
  const property = fc.property(
    batches,
    (batch) =>
      batchPhase(batch) !== "completed" ||
      canShowResults(batchOf(...batch.map(({ status }) => status))),
  );
  fc.assert(property, { seed: 1839, numRuns: 500 });
});

test("one failure neither ends a batch that is under way nor hides its finished photos", () => {
  expect(batchPhase([{ status: "error" }, { status: "processing" }])).toBe("working");
  expect(canShowResults(batchOf("error", "completed"))).toBe(true);
});

test("a finished photo can be opened while the rest of its batch is under way", () => {
  expect(canShowResults(batchOf("completed", "processing"))).toBe(true);
  expect(canShowResults(batchOf("uploaded", "processing"))).toBe(false);
});

test("overall progress is the rounded average", () => {
  expect(overallProgress([{ progress: 100 }, { progress: 0 }, { progress: 100 }])).toBe(67);
});
