import { expect, test } from "vitest";
import type { Restoration, ResultSizes } from "@/lib/domain/replies/photos";
import { headsOnResult } from "./result-heads";

const SCAN = { width: 1000, height: 1000 };
const FACES = [
  { left: 0.1, top: 0.2, width: 0.1, height: 0.1 },
  { left: 0.7, top: 0.3, width: 0.1, height: 0.1 },
];

function headsOn(option1: ResultSizes["option1"], faces = FACES): number[] | null {
  const report = { faces } as Restoration["report"];
  const heads = headsOnResult({ resultSizes: { option1 }, report });
  return heads && Object.values(heads).map((share) => Number(share.toFixed(3)));
}

test("the box holds every face, with room for hair and hats", () => {
  expect(headsOn(SCAN)).toEqual([0.05, 0.1, 0.8, 0.335]);
});

test("it follows a crop and a turn, and forgets a face that was cropped away", () => {
  const crop = { left: 0, top: 0, width: 0.5, height: 1 };
  expect(headsOn({ width: 500, height: 1000, framing: { crop, turns: 0 } })).toEqual([
    0.1, 0.1, 0.4, 0.235,
  ]);
  expect(headsOn({ width: 1000, height: 500, framing: { crop, turns: 1 } })).toEqual([
    0.65, 0, 0.2, 0.47,
  ]);
});

test("none is known without faces, or for an artist's work", () => {
  expect(headsOn(SCAN, [])).toBeNull();
  expect(headsOn(undefined)).toBeNull();
});
