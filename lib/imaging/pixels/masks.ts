import type { Size } from "@/lib/domain/size";
import { depthInside } from "./depth";
import { areaOf, blankRaster, copyRaster, type Raster, resize } from "./raster";

export const MARKED = 255;

/** Calls `visit` for each marked pixel. Masks are mostly empty, and indexOf skips that quickly. */
export function forEachMarked({ data }: Raster, visit: (index: number) => void): void {
  for (let at = data.indexOf(MARKED); at >= 0; at = data.indexOf(MARKED, at + 1)) visit(at);
}

export function copyMarked(from: Raster, to: Raster, mask: Raster): void {
  forEachMarked(mask, (index) => {
    for (let at = index * 3; at < index * 3 + 3; at++) to.data[at] = from.data[at];
  });
}

export function markedShare(mask: Raster): number {
  let count = 0;
  forEachMarked(mask, () => count++);
  return count / areaOf(mask);
}

export function maskWhere(size: Size, isMarked: (index: number) => boolean): Raster {
  const mask = blankRaster(size, 1);
  for (let index = 0; index < mask.data.length; index++) {
    if (isMarked(index)) mask.data[index] = MARKED;
  }
  return mask;
}

export function maskOf(size: Size, regions: number[][]): Raster {
  const mask = blankRaster(size, 1);
  for (const region of regions) for (const index of region) mask.data[index] = MARKED;
  return mask;
}

/** Marks the pixels that are at least `level`. */
export function maskAbove(plane: Raster, level: number): Raster {
  const mask = blankRaster(plane, 1);
  const [levels, marks] = [plane.data, mask.data];
  for (let index = 0; index < marks.length; index++) {
    if (levels[index] >= level) marks[index] = MARKED;
  }
  return mask;
}

function inverseOf(mask: Raster): Raster {
  const inverse = blankRaster(mask, 1);
  const [levels, marks] = [mask.data, inverse.data];
  for (let index = 0; index < marks.length; index++) marks[index] = levels[index] ? 0 : MARKED;
  return inverse;
}

/** Adds each marked pixel's four neighbours, `steps` times over. */
export function grow(mask: Raster, steps = 1): Raster {
  return inverseOf(erode(inverseOf(mask), steps));
}

/** Keeps what lies more than `steps` from any unmarked pixel. */
export function erode(mask: Raster, steps: number): Raster {
  return maskAbove({ ...mask, data: depthInside(mask) }, steps + 1);
}

export async function resizeMask(mask: Raster, size: Size): Promise<Raster> {
  const resized = await resize(mask, size, "linear");
  const { data } = resized;
  for (let index = 0; index < data.length; index++) data[index] = data[index] < 128 ? 0 : MARKED;
  return resized;
}

/** Like `resizeMask`, but no hairline is lost on a smaller plane. */
export async function touchedBy(mask: Raster, size: Size): Promise<Raster> {
  return maskAbove(await resize(mask, size, "linear"), 1);
}

/** The pixel indexes of each eight-connected patch that is at least `level`. */
export function regionsOf(plane: Raster, level: number): number[][] {
  const { width, height } = plane;
  const unvisited = copyRaster(plane).data;
  const regions = [];
  for (let seed = 0; seed < unvisited.length; seed++) {
    if (unvisited[seed] < level) continue;
    const region = [seed];
    unvisited[seed] = 0;
    for (const index of region) {
      const x = index % width;
      const y = (index - x) / width;
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
          const neighbour = row * width + column;
          if (unvisited[neighbour] < level) continue;
          unvisited[neighbour] = 0;
          region.push(neighbour);
        }
      }
    }
    regions.push(region);
  }
  return regions;
}

export function markBox({ data, width }: Raster, box: { left: number; top: number } & Size): void {
  for (let y = box.top; y < box.top + box.height; y++)
    data.fill(MARKED, y * width + box.left, y * width + box.left + box.width);
}

export function maskWithout(mask: Raster, other: Raster): Raster {
  return maskWhere(mask, (index) => mask.data[index] > 0 && other.data[index] === 0);
}
