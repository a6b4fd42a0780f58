import { forEachMarked } from "@/lib/imaging/engine/pixels/masks";
import { maskWhere, type Plane } from "./pixels";

const FARTHEST = 254;

/** How many steps each marked pixel lies from an unmarked one. The picture's edge is no rim. */
export function depthInside(mask: Plane): Uint8Array {
  const { width } = mask;
  const depth = new Uint8Array(mask.data);
  const at = (index: number, isInside: boolean): number => (isInside ? depth[index] : FARTHEST);
  forEachMarked(mask, (index) => {
    const nearest = Math.min(at(index - 1, index % width > 0), at(index - width, index >= width));
    depth[index] = Math.min(FARTHEST, nearest + 1);
  });
  for (let index = depth.length - 1; index >= 0; index--) {
    if (depth[index] === 0) continue;
    const right = at(index + 1, index % width < width - 1);
    const below = at(index + width, index + width < depth.length);
    depth[index] = Math.min(depth[index], right + 1, below + 1);
  }
  return depth;
}

export function shrinkMask(mask: Plane, steps: number): Plane {
  const depth = depthInside(mask);
  return maskWhere(mask, (index) => depth[index] > steps);
}

export function growMask(mask: Plane, steps: number): Plane {
  const distance = depthInside(maskWhere(mask, (index) => mask.data[index] === 0));
  return maskWhere(mask, (index) => distance[index] <= steps);
}
