import { describe, expect, it } from "vitest";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { NO_MIX } from "./correction";
import { toneCurve, withHighlightsKept } from "./tone-curve";

const SIDE = 64;

/** `levelAt` is given shares from 0 to 1, scattered so that every place has detail. */
function greyPrint(levelAt: (share: number) => number): Raster {
  const data = Uint8Array.from({ length: 3 * SIDE ** 2 }, (_, at) =>
    levelAt((Math.floor(at / 3) ** 2 * Math.SQRT2) % 1),
  );
  return { data, width: SIDE, height: SIDE };
}

const rises = (levels: number[]) => levels.every((level, at) => at === 0 || level > levels[at - 1]);

describe("toneCurve", () => {
  it.each([
    ["washed-out", 140, 230],
    ["dim", 25, 115],
  ])("gives a %s print its full range, and merges no tones", (_, dark, light) => {
    const curve = toneCurve(greyPrint((share) => dark + (light - dark) * share));
    expect(curve[dark]).toBeLessThan(20);
    expect(curve[light]).toBeGreaterThan(215);
    expect(rises(curve)).toBe(true);
    expect(curve[255]).toBeCloseTo(255);
  });

  it("brings a pale print's middle down, and spreads its highlights", () => {
    const curve = toneCurve(greyPrint((share) => 10 + 235 * share ** 0.35));
    expect(curve[190]).toBeLessThan(160);
    expect(curve[240] - curve[210]).toBeGreaterThan(45);
  });

  it("does not lift a face to white because it is the lightest thing", () => {
    const curve = toneCurve(
      greyPrint((share) => (share > 0.85 ? 145 : 20) + 20 * ((share * 99) % 1)),
    );
    expect(curve[160]).toBeGreaterThan(190);
    expect(curve[160]).toBeLessThan(215);
  });

  it("leaves a well kept print and a blank one as they are", () => {
    for (const print of [greyPrint((share) => 250 * share), greyPrint(() => 200)]) {
      toneCurve(print).forEach((level, at) => expect(Math.abs(level - at)).toBeLessThan(3));
    }
  });
});

it("keeps apart the highlights that a colour correction would clip", () => {
  const steep = Array.from({ length: 3 * 256 }, (_, at) => 1.3 * (at % 256));
  const red = withHighlightsKept({ curves: steep, mix: NO_MIX }).curves.slice(0, 256);
  expect(red[100]).toBe(130);
  expect(rises(red)).toBe(true);
  expect(red[255]).toBeCloseTo(255);
});
