import { fitWithin, type Size } from "@/lib/domain/size";
import { blur, fromSharp, type Raster, resize, toSharp } from "@/lib/imaging/pixels/raster";

/**
 * Where a point of our picture lies in theirs. Both run from -0.5 to 0.5 along each side:
 * x' = x + shiftX + zoomX * x + shearX * y, and likewise for y.
 */
export type Placement = Record<(typeof TERMS)[number], number>;

const TERMS = ["shiftX", "shiftY", "zoomX", "zoomY", "shearX", "shearY"] as const;
const SEARCH = {
  side: 64,
  shift: 0.125,
  zooms: [-0.16, -0.12, -0.08, -0.04, 0, 0.04, 0.08, 0.12, 0.16, 0.2],
};
const REFINING_SIDES = [64, 160];
/** Agreement is the correlation of fine detail, which is near 0 for unrelated pictures. */
const LEAST_AGREEMENT = 0.3;
/** Their picture must cover this much of ours. */
const LEAST_OVERLAP = 0.65;

interface Level extends Size {
  ours: Float32Array;
  theirs: Float32Array;
  /** The pixels of ours that theirs should match. */
  compared: number[];
}

/** Brightness less its local mean, flattened so that a few strong edges cannot outvote the rest. */
export async function detailOf(picture: Raster, size: Size): Promise<Float32Array> {
  const grey = await fromSharp(toSharp(await resize(picture, size, "cubic")).toColourspace("b-w"));
  const [fine, coarse] = await Promise.all([blur(grey, 0.8), blur(grey, 4)]);
  return Float32Array.from(fine.data, (level, at) => Math.tanh((level - coarse.data[at]) / 12));
}

async function makeLevel(ours: Raster, theirs: Raster, ignored: Raster, side: number) {
  const size = fitWithin(ours, side);
  const nearIgnored = await blur(await resize(ignored, size, "cubic"), 2);
  return {
    ...size,
    ours: await detailOf(ours, size),
    theirs: await detailOf(theirs, size),
    compared: [...nearIgnored.data.keys()].filter((index) => nearIgnored.data[index] < 32),
  };
}

/** The column in theirs, not rounded, of the point (x, y) of ours. */
export function columnOf(placement: Placement, x: number, y: number, width: number): number {
  return (0.5 + x + placement.shiftX + placement.zoomX * x + placement.shearX * y) * width - 0.5;
}

export function rowOf(placement: Placement, x: number, y: number, height: number): number {
  return (0.5 + y + placement.shiftY + placement.zoomY * y + placement.shearY * x) * height - 0.5;
}

function agreement({ ours, theirs, compared, width, height }: Level, placement: Placement): number {
  let [product, ourEnergy, theirEnergy, overlap] = [0, 0, 0, 0];
  for (const index of compared) {
    const x = ((index % width) + 0.5) / width - 0.5;
    const y = (Math.floor(index / width) + 0.5) / height - 0.5;
    const column = columnOf(placement, x, y, width);
    const row = rowOf(placement, x, y, height);
    if (column < 0 || row < 0 || column >= width - 1 || row >= height - 1) continue;
    const at = Math.floor(row) * width + Math.floor(column);
    const upper = theirs[at] + (column % 1) * (theirs[at + 1] - theirs[at]);
    const lower = theirs[at + width] + (column % 1) * (theirs[at + width + 1] - theirs[at + width]);
    const level = upper + (row % 1) * (lower - upper);
    product += level * ours[index];
    ourEnergy += ours[index] ** 2;
    theirEnergy += level ** 2;
    overlap++;
  }
  if (overlap < LEAST_OVERLAP * compared.length) return 0;
  return product / Math.sqrt(ourEnergy * theirEnergy) || 0;
}

function searchWidely(level: Level): Placement {
  const steps = Math.round(SEARCH.shift * SEARCH.side);
  const shifts = Array.from({ length: 2 * steps + 1 }, (_, step) => (step - steps) / SEARCH.side);
  const candidates = SEARCH.zooms.flatMap((zoom) =>
    shifts.flatMap((shiftX) =>
      shifts.map((shiftY) => ({ shiftX, shiftY, zoomX: zoom, zoomY: zoom, shearX: 0, shearY: 0 })),
    ),
  );
  const scores = candidates.map((candidate) => agreement(level, candidate));
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** Nudges one term at a time for as long as that helps, in ever smaller steps. */
function refine(level: Level, start: Placement): Placement {
  let [best, bestScore] = [start, agreement(level, start)];
  for (const pixels of [1, 0.5, 0.25]) {
    const step = pixels / Math.max(level.width, level.height);
    for (let earlier; earlier !== best;) {
      earlier = best;
      for (const term of TERMS) {
        for (const change of [step, -step]) {
          const candidate = { ...best, [term]: best[term] + change };
          const score = agreement(level, candidate);
          if (score > bestScore) [best, bestScore] = [candidate, score];
        }
      }
    }
  }
  return best;
}

/** How a hosted model moved and resized our picture; null if its picture does not line up. */
export async function findPlacement(
  ours: Raster,
  theirs: Raster,
  ignored: Raster,
): Promise<Placement | null> {
  const levels: Level[] = await Promise.all(
    REFINING_SIDES.map((side) => makeLevel(ours, theirs, ignored, side)),
  );
  const placement = levels.reduce((start, level) => refine(level, start), searchWidely(levels[0]));
  return agreement(levels[levels.length - 1], placement) >= LEAST_AGREEMENT ? placement : null;
}
