import type { Raster } from "./raster";

const FARTHEST = 254;

/** How many steps each pixel lies from one that is 0. The picture's edge is no rim. */
export function depthInside({ data, width, height }: Raster): Uint8Array {
  const depth = new Uint8Array(data);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (depth[index] === 0) continue;
      const left = x > 0 ? depth[index - 1] : FARTHEST;
      const above = y > 0 ? depth[index - width] : FARTHEST;
      depth[index] = Math.min(FARTHEST, left + 1, above + 1);
    }
  }
  for (let y = height - 1, index = depth.length - 1; y >= 0; y--) {
    for (let x = width - 1; x >= 0; x--, index--) {
      if (depth[index] === 0) continue;
      const right = x < width - 1 ? depth[index + 1] : FARTHEST;
      const below = y < height - 1 ? depth[index + width] : FARTHEST;
      depth[index] = Math.min(depth[index], right + 1, below + 1);
    }
  }
  return depth;
}
