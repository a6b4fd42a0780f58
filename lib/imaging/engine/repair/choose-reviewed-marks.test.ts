import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { blankRaster } from "../pixels/raster";
import type { Box } from "../pixels/tiles";
import { chooseReviewedMarks } from "./choose-reviewed-marks";

const SIZE = { width: 100, height: 100 };

const pixelsIn = (box: Box) => pixelsInBox(SIZE, box);

const CRACKS = [12, 16].map((top) => ({
  pixels: pixelsIn({ left: 5, top, width: 30, height: 1 }),
  detected: 0.98,
  reviewed: 0.9,
}));
const DUST = [20, 40, 60, 80].map((left) => ({
  pixels: pixelsIn({ left, top: 20, width: 4, height: 3 }),
  detected: 0.98,
  reviewed: 0.9,
}));
const LINE = pixelsIn({ left: 50, top: 60, width: 16, height: 3 });
const CRACK = { pixels: pixelsIn({ left: 5, top: 61, width: 45, height: 2 }), detected: 0.98 };
const FACE = pixelsIn({ left: 40, top: 40, width: 40, height: 50 });

/** Lays the marks beside other damage, `contrast` levels lighter. Gives each one's strength. */
async function strengthsOf(
  marks: { pixels: number[]; detected: number; reviewed: number }[],
  { contrast = 80, faces = [] as number[][], beside = CRACKS } = {},
) {
  const chances = { detected: blankRaster(SIZE, 1), reviewed: blankRaster(SIZE, 1) };
  const photo = blankRaster(SIZE, 3);
  photo.data.fill(60);
  for (const { pixels, detected, reviewed } of [...beside, ...marks]) {
    for (const index of pixels) {
      chances.detected.data[index] = detected * 255;
      chances.reviewed.data[index] = reviewed * 255;
      photo.data.fill(60 + contrast, index * 3, index * 3 + 3);
    }
  }
  const chosen = await chooseReviewedMarks(photo, chances, faces);
  return marks.map(({ pixels }) => {
    const inside = pixels[Math.floor(pixels.length / 2) + 5];
    const covering = chosen.filter((mark) => mark.pixels.includes(inside));
    return Math.max(0, ...covering.map(({ strength }) => strength));
  });
}

it("leaves a bold mark that the reviewer disowns", async () => {
  expect(await strengthsOf([{ pixels: LINE, detected: 0.8, reviewed: 0.4 }])).toEqual([1]);
  expect(await strengthsOf([{ pixels: LINE, detected: 0.8, reviewed: 0.02 }])).toEqual([0]);
});

it("still dims a faint mark that the reviewer overlooks", async () => {
  const overlooked = { pixels: LINE, detected: 0.8, reviewed: 0.02 };
  const [strength] = await strengthsOf([overlooked], { contrast: 15 });
  expect(strength).toBeCloseTo(0.7);
});

it("leaves even faint marks when the reviewer sees no damage anywhere", async () => {
  const rivets = DUST.map((speck) => ({ ...speck, reviewed: 0.02 }));
  expect(await strengthsOf(rivets, { contrast: 15, beside: [] })).toEqual([0, 0, 0, 0]);
});

it("takes a doubtful dark line for a seam, unless the print is cracked", async () => {
  const seam = pixelsIn({ left: 50, top: 60, width: 30, height: 2 });
  const doubtful = [{ pixels: seam, detected: 0.7, reviewed: 0.28 }];
  const believed = [{ pixels: seam, detected: 0.7, reviewed: 0.6 }];
  expect(await strengthsOf(doubtful, { contrast: -25, beside: DUST })).toEqual([0]);
  expect(await strengthsOf(believed, { contrast: -25, beside: DUST })).toEqual([1]);
  expect(await strengthsOf(doubtful, { contrast: 25, beside: DUST })).toEqual([1]);
  expect(await strengthsOf(doubtful, { contrast: -25, beside: CRACKS })).toEqual([1]);
});

it("adds a mark that the detectors barely see once the reviewer vouches for it", async () => {
  expect(await strengthsOf([{ pixels: LINE, detected: 0.14, reviewed: 0.97 }])).toEqual([1]);
  expect(await strengthsOf([{ pixels: LINE, detected: 0.14, reviewed: 0.5 }])).toEqual([0]);
});

it("adds a bold mark on a middling review when the detectors half see it too", async () => {
  const hair = pixelsIn({ left: 50, top: 60, width: 7, height: 5 });
  const strengthOf = async (detected: number) =>
    (await strengthsOf([{ pixels: hair, detected, reviewed: 0.55 }], { beside: DUST }))[0];
  expect(await strengthOf(0.45)).toBeGreaterThan(0.5);
  expect(await strengthOf(0.2)).toBe(0);
});

it("needs a surer reviewer to add a large mark to an uncracked print", async () => {
  const path = pixelsIn({ left: 5, top: 60, width: 90, height: 5 });
  const strengthOf = async (reviewed: number, beside: typeof DUST) => {
    const marks = [{ pixels: path, detected: 0.17, reviewed }];
    return (await strengthsOf(marks, { contrast: 29, beside }))[0];
  };
  expect(await strengthOf(0.68, DUST)).toBe(0);
  expect(await strengthOf(0.95, DUST)).toBeGreaterThan(0.5);
  expect(await strengthOf(0.68, CRACKS)).toBeGreaterThan(0.5);
});

it("needs as sure a one to add a glaring mark to a cracked print", async () => {
  const flower = pixelsIn({ left: 50, top: 50, width: 20, height: 20 });
  const strengthOf = async (reviewed: number) =>
    (await strengthsOf([{ pixels: flower, detected: 0.15, reviewed }], { contrast: 190 }))[0];
  expect(await strengthOf(0.66)).toBe(0);
  expect(await strengthOf(0.99)).toBeGreaterThan(0.5);
});

it("mends a crack and leaves the collar that it touches", async () => {
  const collar = pixelsIn({ left: 50, top: 60, width: 24, height: 4 });
  const marks = [
    { ...CRACK, reviewed: 0.95 },
    { pixels: collar, detected: 0.7, reviewed: 0.02 },
  ];
  expect(await strengthsOf(marks)).toEqual([1, 0]);
});

it("takes a small doubtful stretch for part of the crack, except on a face", async () => {
  const marks = [
    { ...CRACK, reviewed: 0.95 },
    { pixels: LINE, detected: 0.7, reviewed: 0.1 },
  ];
  expect(await strengthsOf(marks)).toEqual([1, 1]);
  expect(await strengthsOf(marks, { faces: [FACE] })).toEqual([1, 0]);
});

it("keeps a badge that a crack runs into, and fills a flake there", async () => {
  const pixels = pixelsIn({ left: 20, top: 63, width: 12, height: 9 });
  const strengthsBeside = (reviewed: number) =>
    strengthsOf([
      { ...CRACK, reviewed: 0.95 },
      { pixels, detected: 0.28, reviewed },
    ]);
  expect(await strengthsBeside(0.3)).toEqual([1, 0]);
  expect(await strengthsBeside(0.45)).toEqual([1, 1]);
});

it("leaves no ghost of a mark that is all but believed, and dims a doubtful one", async () => {
  const strengthOf = async (reviewed: number) =>
    (await strengthsOf([{ pixels: LINE, detected: 0.8, reviewed }]))[0];
  expect(await strengthOf(0.118)).toBe(1);
  expect(await strengthOf(0.09)).toBeCloseTo(0.4);
});
