import sharp from "sharp";
import { expect, it } from "vitest";
import { pixelsOf } from "@/bench/engine/degrade";
import { pixelsInside } from "@/lib/imaging/pixels/outlines";
import { copyRaster } from "@/lib/imaging/pixels/raster";
import { drawnFace, ellipse } from "@/tests/fixtures/drawn-face";
import { chancePlane, pixelsInBox } from "@/tests/fixtures/planes";
import { decide } from "./decide";

const SIZE = { width: 160, height: 160 };
const [DARK, PALE] = [70, 250];
const FACE = drawnFace({ x: 80, y: 80 }, 40);
const skin = await pixelsOf(sharp({ create: { ...SIZE, channels: 3, background: "#bebebe" } }));

const iris = pixelsInside(ellipse({ x: 60, y: 64 }, 4, 4), SIZE);
const line = (left: number) => pixelsInBox(SIZE, { left, top: 30, width: 2, height: 80 });
const CRACK_ELSEWHERE: [number[], number] = [line(4), 0.97];
type Mark = [pixels: number[], level: number, chance: number];

/** For each mark, the share of it that is repainted. Later marks lie on top. */
function repainted(...marks: Mark[]): number[] {
  const photo = copyRaster(skin);
  for (const [pixels, level] of marks)
    for (const index of pixels) photo.data.fill(level, 3 * index, 3 * index + 3);
  const chances = marks.map(([pixels, , chance]): [number[], number] => [pixels, chance]);
  const chance = chancePlane(SIZE, CRACK_ELSEWHERE, ...chances);
  const { damage } = decide(chance, { photo, faces: [FACE] });
  return marks.map(([pixels, level]) => {
    const showing = pixels.filter((index) => photo.data[3 * index] === level);
    return showing.filter((index) => damage.data[index]).length / showing.length;
  });
}

it("keeps a dark dot where an eye is, and takes the same dot off a cheek", () => {
  const onCheek = iris.map((index) => index + 22 * SIZE.width - 8);
  expect(repainted([iris, DARK, 0.75], [onCheek, DARK, 0.75])).toEqual([0, 1]);
});

it("takes a crack out of an eye, and keeps the eye that the detector took with it", () => {
  expect(repainted([iris, DARK, 0.7], [line(60), PALE, 0.95])).toEqual([0, 1]);
});

it("takes out a dark crack that runs on beyond the nose", () => {
  expect(repainted([line(79).map((index) => index - 25 * SIZE.width), DARK, 0.7])).toEqual([1]);
});

it("keeps a glint and teeth, but not a sure flake in their place", () => {
  const glint = pixelsInBox(SIZE, { left: 59, top: 63, width: 2, height: 2 });
  const teeth = pixelsInBox(SIZE, { left: 72, top: 105, width: 16, height: 4 });
  expect(repainted([glint, PALE, 0.7], [teeth, PALE, 0.7])).toEqual([0, 0]);
  expect(repainted([glint, PALE, 0.95], [teeth, PALE, 0.95])).toEqual([1, 1]);
});

it("tells the filler the detector's own chance", () => {
  const { damage } = decide(chancePlane(SIZE, CRACK_ELSEWHERE, [line(10), 0.7]));
  expect(damage.data[line(10)[0]]).toBe(Math.floor(0.7 * 255));
});
