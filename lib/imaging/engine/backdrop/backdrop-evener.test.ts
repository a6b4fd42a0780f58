import { expect, test } from "vitest";
import type { Stroke } from "@/lib/domain/studio/edits";
import { maskWhere } from "@/lib/imaging/pixels/masks";
import { grainLevel } from "@/lib/imaging/pixels/measure";
import {
  blankRaster,
  clamped,
  copyRaster,
  encodePng,
  type Raster,
  resize,
} from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { seededRandom } from "@/bench/engine/seeded-random";
import { backdropEvenerFor } from "./backdrop-evener";

const SIZE = { width: 160, height: 160 };
const WALL = 170;
const SITTER = { left: 50, top: 60, width: 60, height: 100 };
const OPEN_WALL = { left: 0, top: 0, width: 160, height: 45 };

const isSitter = (x: number, y: number) => x >= 50 && x < 110 && y >= 60;
const blotchAt = (x: number, y: number) => 14 * Math.sin(x / 5) * Math.sin(y / 6);

function portrait(zoom: number, grain = 0, wallGrain = 0): Raster {
  const picture = blankRaster({ width: zoom * SIZE.width, height: zoom * SIZE.height }, 3);
  const random = seededRandom(1);
  for (let index = 0; index < picture.data.length / 3; index++) {
    const [x, y] = [
      ((index % picture.width) + 0.5) / zoom,
      (Math.floor(index / picture.width) + 0.5) / zoom,
    ];
    const speck = random.normal();
    const level = isSitter(x, y) ? 60 + grain * speck : WALL + blotchAt(x, y) + wallGrain * speck;
    clamped(picture).fill(level, 3 * index, 3 * index + 3);
  }
  return picture;
}

async function evenerFor(picture: Raster, strokes: Stroke[] = [], takenBack?: Raster) {
  const people = maskWhere(SIZE, (at) => isSitter(at % SIZE.width, Math.floor(at / SIZE.width)));
  const backdrop = maskWhere(SIZE, (at) => !people.data[at]);
  const files = { people: await encodePng(people), backdrop: await encodePng(backdrop) };
  return backdropEvenerFor(picture, () => {}, files, { strokes, photo: SIZE, takenBack });
}

async function evened(picture: Raster, strokes?: Stroke[]): Promise<Raster> {
  const copy = copyRaster(picture);
  (await evenerFor(picture, strokes))(copy);
  return copy;
}

const widestFromWall = ({ data }: Raster) =>
  Math.max(...data.map((level) => Math.abs(level - WALL)));

test("the blotches go, the sitter stays to the byte, and no halo lies between", async () => {
  const [before, after] = [portrait(1, 0.5), await evened(portrait(1, 0.5))];
  expect(widestFromWall(readBox(after, OPEN_WALL))).toBeLessThanOrEqual(4);
  expect(readBox(after, SITTER)).toEqual(readBox(before, SITTER));
  const beside = { left: 44, top: 60, width: 6, height: 100 };
  expect(widestFromWall(readBox(after, beside))).toBeLessThan(
    widestFromWall(readBox(before, beside)),
  );
});

test("a smooth backdrop does not take a sitter's tweed for grain", async () => {
  expect(grainLevel(readBox(await evened(portrait(1, 3)), OPEN_WALL))).toBeLessThan(1);
});

test("a rough backdrop gets about the sitter's grain", async () => {
  const after = await evened(portrait(1, 3, 8));
  const ratio = grainLevel(readBox(after, OPEN_WALL)) / grainLevel(readBox(after, SITTER));
  expect(ratio).toBeGreaterThan(0.7);
  expect(ratio).toBeLessThan(1.3);
});

test("a full size, evened in tiles, shows what its preview did", async () => {
  const [full, preview] = [portrait(3, 3), await evened(portrait(1, 1))];
  const whole = await evened(full);
  const window = { left: 101, top: 130, width: 90, height: 70 };
  const tile = readBox(full, window);
  (await evenerFor(full))(tile, { window, photo: full });
  expect(tile).toEqual(readBox(whole, window));

  const coarse = { width: 40, height: 40 };
  const [first, second] = [await resize(whole, coarse), await resize(preview, coarse)];
  expect(
    Math.max(...first.data.map((level, at) => Math.abs(level - second.data[at]))),
  ).toBeLessThanOrEqual(3);
});

test.each(["keep", "copy"] as const)("a %s stroke spares what it covers", async (brush) => {
  const after = await evened(portrait(1), [{ brush, radius: 10, points: [[25, 25]] }]);
  const kept = { left: 19, top: 19, width: 12, height: 12 };
  expect(readBox(after, kept)).toEqual(readBox(portrait(1), kept));
});

test("a hairline that she took back is spared", async () => {
  const picture = portrait(3);
  const takenBack = maskWhere(picture, (at) => Math.floor(at / picture.width) === 76);
  (await evenerFor(picture, [], takenBack))(picture);
  const line = { left: 0, top: 76, width: picture.width, height: 1 };
  expect(readBox(picture, line)).toEqual(readBox(portrait(3), line));
});
