import { clamp } from "@/lib/domain/numbers";
import { quantile } from "@/lib/imaging/pixels/measure";
import { forEachMarked, MARKED } from "@/lib/imaging/pixels/masks";
import { blankRaster, brightnessOf, clamped, type Raster } from "@/lib/imaging/pixels/raster";
import type { Fill } from "./half-size";

/** Blocks are twice this wide and overlap by half, so no seam shows. */
const STEP = 8;
const DETAIL_REACH = 2;
const STRENGTH = 0.75;
/** Anything stronger than this many times a block's usual detail is an edge, not texture. */
const STRONGEST = 3;
/** Of a donor's pixels, at most this share may be damaged. */
const MOST_DAMAGED = 0.3;
/** What a pixel of distance costs, beside the mean squared difference in levels. */
const COST_OF_DISTANCE = 0.6;
/** Where donors are sought: a spiral, nearest first. */
const OFFSETS = Array.from({ length: 56 }, (_, at) => {
  const [distance, angle] = [6 * 1.068 ** at, at * 2.39996];
  return {
    x: Math.round(distance * Math.cos(angle)),
    y: Math.round(distance * Math.sin(angle)),
    distance,
  };
});
/** The squares of overlapping weights sum to one, which keeps the texture's strength even. */
const WEIGHTS = Array.from({ length: 2 * STEP }, (_, at) =>
  Math.sin(((at + 0.5) * Math.PI) / 2 / STEP),
);

interface Block {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far a pixel stands out from a ring around it. */
function detailAt({ data, width }: Raster, at: number): number {
  const near =
    data[at - width - 1] + data[at - width + 1] + data[at + width - 1] + data[at + width + 1];
  const far = data[at - 2] + data[at + 2] + data[at - 2 * width] + data[at + 2 * width];
  return data[at] - (near + far) / 8;
}

/** The indexes of every third pixel, each way. */
function samplesOf({ left, top, right, bottom }: Block, width: number): number[] {
  const samples = [];
  for (let y = top; y < bottom; y += 3)
    for (let x = left; x < right; x += 3) samples.push(y * width + x);
  return samples;
}

/** It gives up, with Infinity, once it has passed `limit`. */
function unlikeness(
  { data }: Raster,
  damage: Raster,
  samples: number[],
  shift: number,
  limit: number,
): number {
  let squares = 0;
  let damaged = 0;
  for (const index of samples) {
    const gap = data[index] - data[index + shift];
    squares += gap * gap;
    if (damage.data[index + shift]) damaged++;
    if (squares > limit * samples.length || damaged > MOST_DAMAGED * samples.length)
      return Infinity;
  }
  return squares / samples.length;
}

/** The step in pixel indexes to the sound block that looks most like this one. */
function findDonor(
  brightness: Raster,
  damage: Raster,
  block: Block,
  samples: number[],
): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  for (const { x, y, distance } of OFFSETS) {
    const fare = COST_OF_DISTANCE * distance;
    if (fare > least) break;
    const isInside =
      Math.min(block.left + x, block.top + y) >= DETAIL_REACH &&
      block.right + x <= brightness.width - DETAIL_REACH &&
      block.bottom + y <= brightness.height - DETAIL_REACH;
    if (!isInside) continue;
    const shift = y * brightness.width + x;
    const cost = unlikeness(brightness, damage, samples, shift, least - fare) + fare;
    if (cost >= least) continue;
    best = shift;
    least = cost;
  }
  return best;
}

function usualDetail(brightness: Raster, samples: number[], shift: number): number {
  const sizes = new Float32Array(
    samples.map((index) => Math.abs(detailAt(brightness, index + shift))),
  );
  return quantile(sizes.sort(), 0.5);
}

/** Each block that holds any damage, by the column and row of its corner. The first lie half outside. */
function damagedBlocks({ data, width, height }: Raster): Raster {
  const blocks = blankRaster(
    { width: Math.ceil(width / STEP) + 1, height: Math.ceil(height / STEP) + 1 },
    1,
  );
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (data[index] === 0) continue;
      const first = Math.floor(y / STEP) * blocks.width + Math.floor(x / STEP);
      const below = first + blocks.width;
      blocks.data[first] =
        blocks.data[first + 1] =
        blocks.data[below] =
        blocks.data[below + 1] =
          MARKED;
    }
  }
  return blocks;
}

/**
 * Fills come out smooth, which shows on grain, cloth or foliage. Gives them, in place, the finest
 * detail of sound places that look alike. A wide fill gets its coarser detail on the smaller copies.
 */
export function borrowTexture({ picture, kept }: Fill, damage: Raster): void {
  const { width, height } = picture;
  const [brightness, blocks] = [brightnessOf(picture), damagedBlocks(damage)];
  const added = new Int8Array(width * height);
  forEachMarked(blocks, (at) => {
    const column = ((at % blocks.width) - 1) * STEP;
    const row = (Math.floor(at / blocks.width) - 1) * STEP;
    const block = {
      left: Math.max(column, 0),
      top: Math.max(row, 0),
      right: Math.min(column + 2 * STEP, width),
      bottom: Math.min(row + 2 * STEP, height),
    };
    const samples = samplesOf(block, width);
    const shift = findDonor(brightness, damage, block, samples);
    if (shift === undefined) return;
    const limit = Math.min(STRONGEST * usualDetail(brightness, samples, shift), 30);
    for (let y = block.top; y < block.bottom; y++) {
      for (let x = block.left; x < block.right; x++) {
        const index = y * width + x;
        if (damage.data[index] === 0) continue;
        const detail = clamp(detailAt(brightness, index + shift), -limit, limit);
        const weight = WEIGHTS[y - row] * WEIGHTS[x - column] * (1 - kept.data[index] / 255);
        added[index] += Math.round(STRENGTH * weight * detail);
      }
    }
  });
  const levels = clamped(picture);
  for (let index = 0; index < added.length; index++) {
    if (added[index] === 0) continue;
    for (let at = index * 3; at < index * 3 + 3; at++) levels[at] += added[index];
  }
}
