import { longSideOf } from "@/lib/domain/size";
import { depthInside } from "@/lib/imaging/pixels/depth";
import { maskAbove } from "@/lib/imaging/pixels/masks";
import { blankRaster, clamped, type Raster } from "@/lib/imaging/pixels/raster";
import type { Remains } from "./remains";
import learnt from "./sign-weights.json";

/** Deeper in a hole than this share of the long side, a fill is a guess that can be seen. */
export const GUESSED_DEPTH = 0.012;
export const STEPS_PER_LEVEL = 8;
const CELLS_ACROSS = 12;

/** What tells, without the sound print to compare with, that a place still differs from it. */
export type Signs = Record<keyof typeof learnt, Raster>;

export const depthOf = (repainted: Raster): Raster => ({
  ...repainted,
  data: depthInside(repainted),
});

export function signsOf(
  { left, evened, damageMap }: Pick<Remains, "left" | "evened" | "damageMap">,
  depth: Raster,
): Signs {
  const guessed = maskAbove(depth, Math.floor(GUESSED_DEPTH * longSideOf(depth)) + 1);
  return { left, evened, mended: damageMap, guessed };
}

/**
 * By how many steps each pixel is expected to differ from the sound print. The weights come from
 * training/heirloom/verdict.
 */
export function flawsFrom({ left, evened, mended, guessed }: Signs): Raster {
  const flaws = blankRaster(left, 1);
  const steps = clamped(flaws);
  for (let index = 0; index < steps.length; index++) {
    const levels =
      learnt.left * left.data[index] +
      learnt.evened * evened.data[index] +
      learnt.mended * mended.data[index] +
      learnt.guessed * guessed.data[index];
    steps[index] = STEPS_PER_LEVEL * levels;
  }
  return flaws;
}

export interface Cell {
  mean: number;
  /** The index of its middle pixel. */
  middle: number;
}

/**
 * The plane as a coarse grid, with cells that overlap by half so that no line of it splits a flaw.
 * A flaw that is spread thinly over a cell goes unnoticed.
 */
export function cellsOf({ data, width, height }: Raster): Cell[] {
  const columns = spansOf(width);
  return spansOf(height).flatMap(([top, bottom]) =>
    columns.map(([left, right]) => {
      let total = 0;
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) total += data[y * width + x];
      }
      const middle = Math.floor((top + bottom) / 2) * width + Math.floor((left + right) / 2);
      return { mean: total / ((bottom - top) * (right - left)), middle };
    }),
  );
}

function spansOf(length: number): [start: number, end: number][] {
  const count = Math.min(CELLS_ACROSS, length);
  const edgeAt = (cell: number): number => Math.round((cell * length) / count);
  return Array.from({ length: 2 * count - 1 }, (_, at) => [edgeAt(at / 2), edgeAt(at / 2 + 1)]);
}
