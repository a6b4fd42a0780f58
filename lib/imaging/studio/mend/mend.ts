import { forEachMarked, MARKED } from "@/lib/imaging/engine/pixels/masks";
import { copyRaster } from "@/lib/imaging/engine/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/engine/pixels/tiles";
import type { Picture, Plane } from "../pixels";
import { fillHole } from "./fill-hole";

/** Another hole: nothing is copied from it, and it waits for its own turn. */
const OTHER_HOLE = 1;
const LEAST_MARGIN = 24;

/** The pixel indexes of each separate hole. */
function* eachHole(holes: Plane): Generator<number[]> {
  const { data: unvisited, width } = copyRaster(holes);
  for (let seed = unvisited.indexOf(MARKED); seed >= 0; seed = unvisited.indexOf(MARKED, seed)) {
    const hole = [seed];
    const visit = (index: number): void => {
      if (unvisited[index] !== MARKED) return;
      unvisited[index] = 0;
      hole.push(index);
    };
    unvisited[seed] = 0;
    for (const index of hole) {
      if (index % width > 0) visit(index - 1);
      if (index % width < width - 1) visit(index + 1);
      visit(index - width);
      visit(index + width);
    }
    yield hole;
  }
}

function copyPixel(source: Uint8Array, from: number, target: Uint8Array, to: number): void {
  for (let channel = 0; channel < 3; channel++)
    target[to * 3 + channel] = source[from * 3 + channel];
}

/** The hole with enough around it to mend it from. */
function boxAround(hole: number[], { width, height }: Plane): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (const index of hole) {
    left = Math.min(left, index % width);
    right = Math.max(right, (index % width) + 1);
    top = Math.min(top, Math.floor(index / width));
    bottom = Math.max(bottom, Math.floor(index / width) + 1);
  }
  const thickness = hole.length / Math.max(right - left, bottom - top);
  const margin = Math.round(LEAST_MARGIN + 2 * thickness);
  [left, top] = [Math.max(0, left - margin), Math.max(0, top - margin)];
  return {
    left,
    top,
    width: Math.min(width, right + margin) - left,
    height: Math.min(height, bottom + margin) - top,
  };
}

/** Repaints the holes in place. Each is mended alone, so a new stroke leaves distant ones as they were. */
export function mend(picture: Picture, holes: Plane): void {
  const fills: { hole: Uint32Array; colours: Uint8Array }[] = [];
  for (const hole of eachHole(holes)) {
    const box = boxAround(hole, holes);
    const inBox = (index: number): number =>
      (Math.floor(index / holes.width) - box.top) * box.width + (index % holes.width) - box.left;
    const [piece, mask] = [readBox(picture, box), readBox(holes, box)];
    forEachMarked(mask, (index) => (mask.data[index] = OTHER_HOLE));
    for (const index of hole) mask.data[inBox(index)] = MARKED;

    fillHole(piece, mask);
    const colours = new Uint8Array(hole.length * 3);
    hole.forEach((index, at) => copyPixel(piece.data, inBox(index), colours, at));
    fills.push({ hole: Uint32Array.from(hole), colours });
  }
  // Only now, so that no fill depends on another.
  for (const { hole, colours } of fills)
    hole.forEach((index, at) => copyPixel(colours, at, picture.data, index));
}
