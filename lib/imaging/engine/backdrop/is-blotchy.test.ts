import { expect, test } from "vitest";
import { markBox } from "@/lib/imaging/pixels/masks";
import { blankRaster } from "@/lib/imaging/pixels/raster";
import { isBlotchy } from "./is-blotchy";

const SIZE = { width: 160, height: 160 };
const GREY = [128, 128, 128];

function wallWithPatches(colour: number[]) {
  const wall = blankRaster(SIZE, 3);
  for (let index = 0; index < SIZE.width * SIZE.height; index++) {
    const [x, y] = [index % SIZE.width, Math.floor(index / SIZE.width)];
    wall.data.set(x % 40 < 20 && y % 40 < 20 ? colour : GREY, 3 * index);
  }
  return wall;
}

test("a wall is blotchy with dark stains, and with yellow ones of its own brightness", async () => {
  const everywhere = blankRaster(SIZE, 1);
  markBox(everywhere, { left: 0, top: 0, ...SIZE });
  expect(await isBlotchy(wallWithPatches(GREY), everywhere)).toBe(false);
  expect(await isBlotchy(wallWithPatches([100, 100, 100]), everywhere)).toBe(true);
  expect(await isBlotchy(wallWithPatches([133, 133, 90]), everywhere)).toBe(true);
});
