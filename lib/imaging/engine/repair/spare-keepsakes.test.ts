import { expect, it } from "vitest";
import { blankRaster } from "../pixels/raster";
import { spareKeepsakes } from "./spare-keepsakes";

const SIZE = { width: 400, height: 40 };

function bar(length: number, thickness: number): number[] {
  return Array.from(
    { length: length * thickness },
    (_, at) => (10 + Math.floor(at / length)) * SIZE.width + 5 + (at % length),
  );
}

const [PENDANT, STROKE, TEAR] = [bar(8, 8), bar(100, 3), bar(380, 3)];

type Chances = Partial<Record<"detected" | "reviewed" | "writing" | "ornament", number>>;

function isRepaired(pixels: number[], { detected = 0.6, reviewed, writing, ornament }: Chances) {
  const plane = (chance = 0) => {
    const raster = blankRaster(SIZE, 1);
    for (const index of pixels) raster.data[index] = chance * 255;
    return raster;
  };
  const [mark] = spareKeepsakes([{ pixels }], plane(detected), {
    reviewed: reviewed === undefined ? undefined : plane(reviewed),
    writing: plane(writing),
    ornament: plane(ornament),
  });
  return mark.pixels.length > 0;
}

it("keeps ink, and mends a crack that runs through it", () => {
  expect(isRepaired(STROKE, { writing: 0.6, reviewed: 0.3 })).toBe(false);
  expect(isRepaired(STROKE, { writing: 0.6, reviewed: 0.9 })).toBe(true);
  expect(isRepaired(STROKE, { writing: 0.3, reviewed: 0.1 })).toBe(true);
});

it("keeps a pendant that passes for a flake, but not a crack as doubtful", () => {
  expect(isRepaired(PENDANT, { ornament: 0.5, reviewed: 0.9 })).toBe(false);
  expect(isRepaired(PENDANT, { ornament: 0.3, reviewed: 0.9 })).toBe(true);
  expect(isRepaired(STROKE, { ornament: 0.5, reviewed: 0.9 })).toBe(true);
});

it("keeps a rope, but not a straight tear across the print", () => {
  expect(isRepaired(STROKE, { ornament: 0.9, reviewed: 0.3 })).toBe(false);
  expect(isRepaired(TEAR, { ornament: 0.9, reviewed: 0.3 })).toBe(true);
});

it("needs a surer keeper without the reviewers", () => {
  expect(isRepaired(STROKE, { writing: 0.6, detected: 0.4 })).toBe(true);
  expect(isRepaired(STROKE, { writing: 0.8, detected: 0.4 })).toBe(false);
  expect(isRepaired(STROKE, { writing: 0.8, detected: 0.95 })).toBe(true);
  expect(isRepaired(PENDANT, { ornament: 0.5 })).toBe(true);
});
