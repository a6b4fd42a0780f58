// Lays one miniature over another, as a second scan lies a little shifted, tilted and cropped.
import { type Affine, fitAffine, moved, type Pair, rescaling } from "@/lib/imaging/pixels/affine";
import { bandOf, evenedOut, seenThrough } from "@/lib/imaging/pixels/field-filters";
import type { Field } from "@/lib/imaging/pixels/fields";

/** Coarse detail reaches far, and fine detail is exact. In pixels. */
const BLURS = [4, 2, 1];
const ROUNDS = 6;
const BLOCK = 16;
/** The edges show different things in two scans. */
const MARGIN = 8;
/** Holds back a block that has too little detail to tell where it belongs. */
const STIFFNESS = 0.3;

const detailOf = (levels: Field, blur: number): Field =>
  evenedOut(bandOf(levels, blur, 3 * blur), 4 * blur, 1);

/** Where in `laid` a block of `fixed` lies, by one step of Lucas and Kanade's method. */
function shiftOfBlock(fixed: Field, laid: Field, left: number, top: number) {
  const { width, values } = laid;
  const sums = { xx: STIFFNESS, xy: 0, yy: STIFFNESS, x: 0, y: 0 };
  for (let row = top; row < top + BLOCK; row++) {
    for (let at = row * width + left; at < row * width + left + BLOCK; at++) {
      const across = (values[at + 1] - values[at - 1]) / 2;
      const down = (values[at + width] - values[at - width]) / 2;
      const gap = fixed.values[at] - values[at];
      sums.xx += across * across;
      sums.xy += across * down;
      sums.yy += down * down;
      sums.x += across * gap;
      sums.y += down * gap;
    }
  }
  const spread = sums.xx * sums.yy - sums.xy ** 2;
  return {
    x: (sums.yy * sums.x - sums.xy * sums.y) / spread,
    y: (sums.xx * sums.y - sums.xy * sums.x) / spread,
  };
}

function improved(map: Affine, fixed: Field, loose: Field): Affine {
  const laid = seenThrough(loose, map, fixed);
  const pairs: Pair[] = [];
  for (let top = MARGIN; top + BLOCK <= fixed.height - MARGIN; top += BLOCK) {
    for (let left = MARGIN; left + BLOCK <= fixed.width - MARGIN; left += BLOCK) {
      const from = { x: left + (BLOCK - 1) / 2, y: top + (BLOCK - 1) / 2 };
      const shift = shiftOfBlock(fixed, laid, left, top);
      pairs.push({ from, to: moved({ x: from.x + shift.x, y: from.y + shift.y }, map) });
    }
  }
  return fitAffine(pairs);
}

/** For each pixel of `fixed`, its place in `loose`. Both have one size. */
export function lineUp(fixed: Field, loose: Field): Affine {
  let map = rescaling(fixed, loose);
  for (const blur of BLURS) {
    const [ours, theirs] = [detailOf(fixed, blur), detailOf(loose, blur)];
    for (let round = 0; round < ROUNDS; round++) map = improved(map, ours, theirs);
  }
  return map;
}
