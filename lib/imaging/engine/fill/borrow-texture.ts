import { clamp } from "@/lib/domain/numbers";
import { quantile } from "@/lib/imaging/pixels/measure";
import { clamped, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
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

/** How far a pixel's brightness stands out from a ring around it. */
function detailAt({ data, width }: Raster, index: number): number {
  const [at, down] = [index * 3, width * 3];
  const near =
    lumaAt(data, at - down - 3) +
    lumaAt(data, at - down + 3) +
    lumaAt(data, at + down - 3) +
    lumaAt(data, at + down + 3);
  const far =
    lumaAt(data, at - 6) +
    lumaAt(data, at + 6) +
    lumaAt(data, at - 2 * down) +
    lumaAt(data, at + 2 * down);
  return lumaAt(data, at) - (near + far) / 8;
}

function unlikeness({ data, width }: Raster, damage: Raster, block: Block, shift: number): number {
  let [squares, damaged, count] = [0, 0, 0];
  for (let y = block.top; y < block.bottom; y += 3) {
    for (let index = y * width + block.left; index < y * width + block.right; index += 3) {
      squares += (lumaAt(data, index * 3) - lumaAt(data, (index + shift) * 3)) ** 2;
      if (damage.data[index + shift]) damaged++;
      count++;
    }
  }
  return damaged > MOST_DAMAGED * count ? Infinity : squares / count;
}

/** The step in pixel indexes to the sound block that looks most like this one. */
function findDonor(picture: Raster, damage: Raster, block: Block): number | undefined {
  let [best, least]: [number | undefined, number] = [undefined, Infinity];
  for (const { x, y, distance } of OFFSETS) {
    if (COST_OF_DISTANCE * distance > least) break;
    const isInside =
      Math.min(block.left + x, block.top + y) >= DETAIL_REACH &&
      block.right + x <= picture.width - DETAIL_REACH &&
      block.bottom + y <= picture.height - DETAIL_REACH;
    if (!isInside) continue;
    const shift = y * picture.width + x;
    const cost = unlikeness(picture, damage, block, shift) + COST_OF_DISTANCE * distance;
    if (cost < least) [best, least] = [shift, cost];
  }
  return best;
}

function usualDetail(picture: Raster, block: Block, shift: number): number {
  const sizes = [];
  for (let y = block.top; y < block.bottom; y += 3) {
    for (let x = block.left; x < block.right; x += 3)
      sizes.push(Math.abs(detailAt(picture, y * picture.width + x + shift)));
  }
  return quantile(Float32Array.from(sizes).sort(), 0.5);
}

function isDamaged({ data, width }: Raster, { left, top, right, bottom }: Block): boolean {
  for (let y = top; y < bottom; y++) {
    for (let index = y * width + left; index < y * width + right; index++)
      if (data[index]) return true;
  }
  return false;
}

/**
 * Fills come out smooth, which shows on grain, cloth or foliage. Gives them, in place, the finest
 * detail of sound places that look alike. A wide fill gets its coarser detail on the smaller copies.
 */
export function borrowTexture({ picture, kept }: Fill, damage: Raster): void {
  const { width, height } = picture;
  const added = new Int8Array(width * height);
  for (let row = -STEP; row < height; row += STEP) {
    for (let column = -STEP; column < width; column += STEP) {
      const block = {
        left: Math.max(column, 0),
        top: Math.max(row, 0),
        right: Math.min(column + 2 * STEP, width),
        bottom: Math.min(row + 2 * STEP, height),
      };
      const shift = isDamaged(damage, block) ? findDonor(picture, damage, block) : undefined;
      if (shift === undefined) continue;
      const limit = Math.min(STRONGEST * usualDetail(picture, block, shift), 30);
      for (let y = block.top; y < block.bottom; y++) {
        for (let x = block.left; x < block.right; x++) {
          const index = y * width + x;
          if (damage.data[index] === 0) continue;
          const detail = clamp(detailAt(picture, index + shift), -limit, limit);
          const weight = WEIGHTS[y - row] * WEIGHTS[x - column] * (1 - kept.data[index] / 255);
          added[index] += Math.round(STRENGTH * weight * detail);
        }
      }
    }
  }
  const levels = clamped(picture);
  for (let index = 0; index < added.length; index++) {
    if (added[index] === 0) continue;
    for (let at = index * 3; at < index * 3 + 3; at++) levels[at] += added[index];
  }
}
