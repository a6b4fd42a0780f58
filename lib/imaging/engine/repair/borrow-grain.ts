import { forEachMarked } from "../pixels/masks";
import { GRAIN_REACH, grainAt, grainLevel } from "../pixels/measure";
import { lumaAt, type Raster } from "../pixels/raster";

/** Where to look for sound pixels, nearest first. Neighbours share an offset, so grain keeps its size. */
const DONOR_OFFSETS = [7, 15, 31, 63, 127].flatMap((distance) => [
  [distance, 3],
  [-3, distance],
  [-distance, -3],
  [3, -distance],
]);
/** Anything stronger than this many deviations is an edge, not grain. */
const STRONGEST_GRAIN = 2;
/** A pixel that moved by this many levels was painted over and has none of its own grain left. */
const PAINTED_OVER = 12;
const GRAIN_STRENGTH = 0.8;

function findDonor({ data, width, height }: Raster, index: number): number | undefined {
  const isInside = (position: number, length: number) =>
    position >= GRAIN_REACH && position < length - GRAIN_REACH;
  for (const [across, down] of DONOR_OFFSETS) {
    const [x, y] = [(index % width) + across, Math.floor(index / width) + down];
    if (isInside(x, width) && isInside(y, height) && data[y * width + x] === 0) {
      return y * width + x;
    }
  }
}

/** Fills come out smooth, which shows on a grainy print. Gives them the grain from nearby. */
export function borrowGrain(original: Raster, filled: Raster, mask: Raster): void {
  const limit = STRONGEST_GRAIN * grainLevel(original);
  const output = new Uint8ClampedArray(filled.data.buffer, filled.data.byteOffset);
  forEachMarked(mask, (index) => {
    const donor = findDonor(mask, index);
    if (donor === undefined) return;
    const moved = Math.abs(lumaAt(filled.data, index * 3) - lumaAt(original.data, index * 3));
    const grain = Math.min(Math.max(grainAt(filled, donor), -limit), limit);
    const amount = grain * GRAIN_STRENGTH * Math.min(1, moved / PAINTED_OVER);
    for (let channel = 0; channel < 3; channel++) output[index * 3 + channel] += amount;
  });
}
