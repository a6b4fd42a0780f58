import { expect, it } from "vitest";
import { pixelsInBox } from "@/tests/fixtures/planes";
import { blankRaster } from "../pixels/raster";
import type { Box } from "../pixels/tiles";
import { chooseMarks } from "./choose-marks";

const SIDE = 100;

const pixelsIn = (box: Box) => pixelsInBox({ width: SIDE, height: SIDE }, box);

const CRACKS = [12, 16].map((top) => pixelsIn({ left: 5, top, width: 30, height: 1 }));
const DUST = [10, 20, 30, 40, 50, 60].map((left) =>
  pixelsIn({ left, top: 12, width: 2, height: 2 }),
);
const LINE = pixelsIn({ left: 50, top: 60, width: 20, height: 3 });
const PATCH = pixelsIn({ left: 50, top: 50, width: 20, height: 20 });
const CORNER = pixelsIn({ left: 0, top: 80, width: 20, height: 20 });
const SLOPE = Array.from({ length: 90 }, (_, at) => {
  const step = Math.floor(at / 3);
  return (50 + step) * SIDE + 40 + step + (at % 3);
});
const LACE = pixelsIn({ left: 30, top: 40, width: 45, height: 45 });
const FACE = pixelsIn({ left: 40, top: 40, width: 40, height: 50 });

/** Lays `mark` and some sure `damage` on a grey photo, `contrast` levels lighter, among `texture`. */
async function strengthOf(
  mark: number[],
  chance: number,
  { damage = CRACKS, faces = [] as number[][], contrast = 30, texture = 0 },
) {
  const chances = blankRaster({ width: SIDE, height: SIDE }, 1);
  for (const index of damage.flat()) chances.data[index] = 250;
  for (const index of mark) chances.data[index] = chance * 255;
  const photo = blankRaster(chances, 3);
  for (const [index, isMarked] of chances.data.entries()) {
    const isStripe = Math.floor(index / SIDE) > 30 && index % 2 === 0;
    photo.data.fill(60 + (isMarked ? contrast : isStripe ? texture : 0), index * 3, index * 3 + 3);
  }
  const chosen = await chooseMarks(photo, chances, faces);
  const inside = mark[Math.floor(mark.length / 2) + 5];
  return chosen.find(({ pixels }) => pixels.includes(inside))?.strength ?? 0;
}

const isRepaired = async (...scene: Parameters<typeof strengthOf>) =>
  (await strengthOf(...scene)) > 0;

it("only dims a mark that is barely sure enough", async () => {
  const strength = await strengthOf(LINE, 0.6, { damage: DUST, contrast: 80 });
  expect(strength).toBeGreaterThan(0.25);
  expect(strength).toBeLessThan(0.75);
  expect(await strengthOf(LINE, 0.9, { damage: DUST, contrast: 80 })).toBe(1);
});

it("repairs a doubtful line only on a print that is damaged elsewhere", async () => {
  expect(await isRepaired(LINE, 0.55, {})).toBe(true);
  expect(await isRepaired(LINE, 0.55, { damage: [] })).toBe(false);
  expect(await isRepaired(LINE, 0.97, { damage: [] })).toBe(true);
});

it("asks more of a wide patch than of a line", async () => {
  expect(await isRepaired(PATCH, 0.55, {})).toBe(false);
  expect(await isRepaired(PATCH, 0.9, {})).toBe(true);
});

it("does not take dust as a reason to erase a large, bright shape", async () => {
  expect(await isRepaired(PATCH, 0.75, { damage: DUST, contrast: 150 })).toBe(false);
  expect(await isRepaired(PATCH, 0.75, { damage: DUST, contrast: 15 })).toBe(true);
  expect(await isRepaired(PATCH, 0.75, { contrast: 150 })).toBe(true);
});

it("believes in a torn corner only beside a crack", async () => {
  expect(await isRepaired(CORNER, 0.6, { damage: DUST, contrast: 150 })).toBe(false);
  expect(await isRepaired(CORNER, 0.6, { damage: [...DUST, CRACKS[1]], contrast: 150 })).toBe(true);
});

it("asks more of a mark that could be a feature of a face", async () => {
  expect(await isRepaired(LINE, 0.6, { faces: [FACE] })).toBe(false);
  expect(await isRepaired(LINE, 0.95, { faces: [FACE] })).toBe(true);
});

it("takes a level or solid line among detail for a thing, until the print cracks", async () => {
  const amongDetail = { damage: DUST, texture: 24, contrast: 40 };
  expect(await isRepaired(SLOPE, 0.7, amongDetail)).toBe(true);
  expect(await isRepaired(LINE, 0.7, amongDetail)).toBe(false);
  expect(await isRepaired(SLOPE, 0.7, { ...amongDetail, contrast: 65 })).toBe(false);
  expect(await isRepaired(LINE, 0.7, { ...amongDetail, texture: 0 })).toBe(true);
  expect(await isRepaired(LINE, 0.7, { ...amongDetail, damage: CRACKS })).toBe(true);
});

it("leaves a chain that curves under a face", async () => {
  const face = pixelsIn({ left: 35, top: 25, width: 30, height: 30 });
  const chain = Array.from({ length: 56 }, (_, at) => {
    const aside = Math.floor(at / 2) - 14;
    return (72 - Math.round(aside ** 2 / 20) + (at % 2)) * SIDE + 50 + aside;
  });
  expect(await isRepaired(chain, 0.6, { damage: DUST })).toBe(true);
  expect(await isRepaired(chain, 0.6, { damage: DUST, faces: [face] })).toBe(false);
});

it("spares a vast shape unless the print is well cracked", async () => {
  const oneCrack = [...DUST, pixelsIn({ left: 5, top: 18, width: 30, height: 1 })];
  expect(await isRepaired(LACE, 0.8, { damage: [...CRACKS, ...oneCrack], contrast: 190 })).toBe(
    true,
  );
  expect(await isRepaired(LACE, 0.8, { damage: oneCrack, contrast: 190 })).toBe(false);
});
