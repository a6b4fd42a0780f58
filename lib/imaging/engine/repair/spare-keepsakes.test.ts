import { expect, it } from "vitest";
import { blankRaster } from "../pixels/raster";
import type { SecondOpinion } from "./judge-window";
import { spareKeepsakes } from "./spare-keepsakes";

const SIZE = { width: 400, height: 40 };

function bar(length: number, thickness: number): number[] {
  return Array.from(
    { length: length * thickness },
    (_, at) => (10 + Math.floor(at / length)) * SIZE.width + 5 + (at % length),
  );
}

const [PENDANT, STROKE, TEAR] = [bar(8, 8), bar(100, 3), bar(380, 3)];

type Chances = Partial<Record<"detected" | keyof SecondOpinion, number>>;

function isRepaired(pixels: number[], chances: Chances) {
  const { detected = 0.6, reviewed, writing, ornament, rigging } = chances;
  const plane = (chance = 0) => {
    const raster = blankRaster(SIZE, 1);
    for (const index of pixels) raster.data[index] = chance * 255;
    return raster;
  };
  const [mark] = spareKeepsakes([{ pixels }], plane(detected), {
    reviewed: reviewed === undefined ? undefined : plane(reviewed),
    writing: plane(writing),
    ornament: plane(ornament),
    rigging: plane(rigging),
  });
  return mark.pixels.length > 0;
}

it("keeps ink, and mends a crack that runs through it", () => {
  expect(isRepaired(STROKE, { writing: 0.6, reviewed: 0.3 })).toBe(false);
  expect(isRepaired(STROKE, { writing: 0.6, reviewed: 0.9 })).toBe(true);
  expect(isRepaired(STROKE, { writing: 0.3, reviewed: 0.1 })).toBe(true);
});

it("keeps a pendant that passes for a flake, but not a crack as doubtful", () => {
  expect(isRepaired(PENDANT, { ornament: 0.6, reviewed: 0.9 })).toBe(false);
  expect(isRepaired(PENDANT, { ornament: 0.3, reviewed: 0.9 })).toBe(true);
  expect(isRepaired(STROKE, { ornament: 0.6, reviewed: 0.9 })).toBe(true);
});

it("keeps a rope, but not a straight tear or a sure scratch", () => {
  expect(isRepaired(STROKE, { rigging: 0.9, reviewed: 0.3 })).toBe(false);
  expect(isRepaired(TEAR, { rigging: 0.9, reviewed: 0.3 })).toBe(true);
  expect(isRepaired(STROKE, { rigging: 0.9, reviewed: 0.3, detected: 0.95 })).toBe(true);
});

it("keeps a wire across the whole photo when the reviewers see nothing wrong with it", () => {
  expect(isRepaired(TEAR, { rigging: 0.98, reviewed: 0.05 })).toBe(false);
});

it("keeps a spectacle rim on a smaller lead than a rope needs", () => {
  expect(isRepaired(STROKE, { ornament: 0.6, reviewed: 0.4 })).toBe(false);
  expect(isRepaired(STROKE, { rigging: 0.6, reviewed: 0.4 })).toBe(true);
});

it("leaves an ornament a margin, except where a crack runs beside it", () => {
  const ornament = blankRaster(SIZE, 1);
  for (const index of STROKE) ornament.data[index] = 255;
  const beside = bar(100, 1).map((index) => index - SIZE.width);
  const mendedAt = (chance: number) => {
    const detected = blankRaster(SIZE, 1);
    for (const index of beside) detected.data[index] = chance * 255;
    const none = blankRaster(SIZE, 1);
    const opinion = { ornament, reviewed: none, writing: none, rigging: none };
    return spareKeepsakes([{ pixels: beside }], detected, opinion)[0].pixels;
  };
  expect(mendedAt(0.2)).toEqual([]);
  expect(mendedAt(0.8)).toEqual(beside);
});

it("needs a surer keeper without the reviewers", () => {
  expect(isRepaired(STROKE, { writing: 0.45, detected: 0.4 })).toBe(true);
  expect(isRepaired(STROKE, { writing: 0.8, detected: 0.4 })).toBe(false);
  expect(isRepaired(STROKE, { writing: 0.8, detected: 0.95 })).toBe(true);
  expect(isRepaired(PENDANT, { ornament: 0.6 })).toBe(true);
});
