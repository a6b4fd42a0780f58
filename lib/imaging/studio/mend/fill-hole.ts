import { forEachMarked } from "@/lib/imaging/engine/pixels/masks";
import { depthInside } from "../depth";
import type { Picture, Plane } from "../pixels";
import { halve, takeFromHalf } from "./half-size";
import { PatchField } from "./patch-field";

/** Up to this depth, a pixel's patch reaches sound pixels. */
const RIM_DEPTH = 3;
const SMALLEST_SIDE = 16;
/** How widely each round's result is averaged: smooth at first, sharp at last. */
const ROUNDS = [2, 1];

/** A first guess: from the outside in, each pixel takes the mean of its finished neighbours. */
function spreadInwards({ data, width }: Picture, targets: number[], depth: Uint8Array): void {
  for (const target of targets.toSorted((a, b) => depth[a] - depth[b])) {
    const left = target % width > 0 ? -1 : 0;
    const right = target % width < width - 1 ? 1 : 0;
    let [red, green, blue, count] = [0, 0, 0, 0];
    for (let row = target - width; row <= target + width; row += width) {
      for (let index = row + left; index <= row + right; index++) {
        if (!(depth[index] < depth[target])) continue;
        red += data[index * 3];
        green += data[index * 3 + 1];
        blue += data[index * 3 + 2];
        count++;
      }
    }
    if (count > 0)
      data.set([red / count + 0.5, green / count + 0.5, blue / count + 0.5], target * 3);
  }
}

/**
 * Repaints a hole in place with patches from around it, so edges and texture carry on through it.
 * Smaller copies settle its middle, and each size fits the rim to the picture.
 */
export function fillHole(picture: Picture, holes: Plane): PatchField {
  const depth = depthInside(holes);
  const targets: number[] = [];
  forEachMarked(holes, (index) => targets.push(index));
  const canHalve = Math.min(picture.width, picture.height) >= 2 * SMALLEST_SIDE;
  const middle = canHalve ? targets.filter((index) => depth[index] > RIM_DEPTH) : [];
  const rim = canHalve ? targets.filter((index) => depth[index] <= RIM_DEPTH) : targets;

  const field = new PatchField(picture, holes);
  if (middle.length > 0) {
    const [half, halfHoles] = halve(picture, holes);
    field.inherit(fillHole(half, halfHoles), targets);
    for (const index of middle) takeFromHalf(half, picture, index);
    field.repaint(middle, 1);
  }

  spreadInwards(picture, rim, depth);
  for (const [round, reach] of ROUNDS.entries()) {
    field.improve(rim, { isBackwards: round % 2 === 1, isWide: true });
    field.repaint(rim, reach);
  }
  field.improve(middle, { isBackwards: false, isWide: false });
  field.repaint(middle, 1);
  return field;
}
