import fc from "fast-check";
import { expect, test } from "vitest";
import { accentShades, DEFAULT_ACCENT } from "./accent";

function contrast(pale: string, dark: string) {
  const light = (hex: string) =>
    [0.2126, 0.7152, 0.0722].reduce((total, weight, channel) => {
      const value = Buffer.from(hex.slice(1), "hex")[channel] / 255;
      return total + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  return light(pale) / light(dark);
}

test("any accent is readable on every background, and under white text", () => {
  const colours = fc.integer({ min: 0, max: 0xffffff });
  const property = fc.property(colours, (value) => {
    const { brand, dark, soft } = accentShades(`#${value.toString(16).padStart(6, "0")}`);
    for (const pale of ["#ffffff", "#faf6ef", "#f1e9dc", soft])
      expect(Math.min(contrast(pale, brand), contrast(pale, dark))).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(property, { seed: 1839, numRuns: 300, examples: [[0xffffff], [0xffff00], [0]] });
});

test("a readable accent stays as it was chosen", () => {
  expect(accentShades(DEFAULT_ACCENT).brand).toBe(DEFAULT_ACCENT);
});
