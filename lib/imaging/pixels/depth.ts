import type { Raster } from "./raster";

const FARTHEST = 254;

/** How many steps each pixel lies from one that is 0. The picture's edge is no rim. */
export function depthInside(mask: Raster): Uint8Array {
  const { width } = mask;
  const depth = new Uint8Array(mask.data);
  const at = (index: number, isInside: boolean): number => (isInside ? depth[index] : FARTHEST);
  for (let index = 0; index < depth.length; index++) {
    if (depth[index] === 0) continue;
    const nearest = Math.min(at(index - 1, index % width > 0), at(index - width, index >= width));
    depth[index] = Math.min(FARTHEST, nearest + 1);
  }
  for (let index = depth.length - 1; index >= 0; index--) {
    if (depth[index] === 0) continue;
    const right = at(index + 1, index % width < width - 1);
    const below = at(index + width, index + width < depth.length);
    depth[index] = Math.min(depth[index], right + 1, below + 1);
  }
  return depth;
}
