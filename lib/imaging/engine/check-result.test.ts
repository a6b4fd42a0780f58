import { describe, expect, it } from "vitest";
import { checkResult } from "./check-result";

const size = { width: 32, height: 16 };
const picture = (levelAt: (at: number) => number) => ({
  ...size,
  data: Uint8Array.from({ length: 32 * 16 * 3 }, (_, at) => levelAt(at)),
});
const gradient = picture((at) => at / 6);

describe("checkResult", () => {
  it.each([
    ["black", picture(() => 0)],
    ["blank", picture(() => 200)],
    ["the wrong size", { ...gradient, data: gradient.data.subarray(3) }],
  ])("refuses a result that is %s", (fault, result) => {
    expect(() => checkResult(gradient, result)).toThrow(`came out ${fault}`);
  });

  it("passes a faithful result, even of a very dark photo", () => {
    const night = picture((at) => at / 250);
    expect(() => checkResult(gradient, gradient)).not.toThrow();
    expect(() => checkResult(night, night)).not.toThrow();
  });
});
