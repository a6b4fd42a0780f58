import { sum } from "@/lib/domain/numbers";
import { MARKED, regionsOf } from "../pixels/masks";
import { areaOf, copyRaster, lumaAt, type Raster } from "../pixels/raster";
import { fillDamage } from "./fill-damage";

/** An island's size, in pixels and as a share of the photo. */
const SMALLEST = 8;
const LARGEST_SHARE = 0.01;
/** In levels from its fill. A patch of sound, pale picture between two creases differs by less. */
const STANDS_OUT = 25;
/** In pixels. The marks around an island must be at least this wide, which no crack is. */
export const SHORE = 6;
const MARKED_SHORE_SHARE = 0.95;
/** In levels. Bare paper is about this even. */
const UNEVENNESS = 9;

const average = (values: number[]) => sum(values) / values.length;

function shoreOf({ width, height }: Raster, island: number[]): number[] {
  const own = new Set(island);
  return island
    .flatMap((index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      return [
        [x - SHORE, y],
        [x + SHORE, y],
        [x, y - SHORE],
        [x, y + SHORE],
      ];
    })
    .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
    .map(([x, y]) => y * width + x)
    .filter((index) => !own.has(index));
}

function isLost(photo: Raster, mask: Raster, island: number[]): boolean {
  const shore = shoreOf(mask, island);
  const marked = shore.filter((index) => mask.data[index] === MARKED);
  if (marked.length < MARKED_SHORE_SHARE * shore.length) return false;

  const brightnessAt = (index: number) => lumaAt(photo.data, index * 3);
  const paper = average(island.map(brightnessAt));
  const isEven = (pixels: number[]) =>
    average(pixels.map((index) => Math.abs(brightnessAt(index) - paper))) < UNEVENNESS;
  return isEven(island) && isEven(marked);
}

/**
 * The unmarked patches within a wide loss that look just like it. The middle of a loss is too plain
 * to be noticed, and left in place it would glow through the whole fill.
 */
export async function lostIslands(photo: Raster, mask: Raster): Promise<number[][]> {
  const unmarked = { ...mask, data: mask.data.map((level) => MARKED - level) };
  const islands = regionsOf(unmarked, MARKED)
    .filter(({ length }) => length >= SMALLEST && length <= LARGEST_SHARE * areaOf(mask))
    .filter((island) => isLost(photo, mask, island));
  if (islands.length === 0) return [];

  const widened = copyRaster(mask);
  for (const index of islands.flat()) widened.data[index] = MARKED;
  const trial = await fillDamage(photo, widened);
  const changeAt = (index: number) => lumaAt(trial.data, index * 3) - lumaAt(photo.data, index * 3);
  return islands.filter((island) => Math.abs(average(island.map(changeAt))) > STANDS_OUT);
}
