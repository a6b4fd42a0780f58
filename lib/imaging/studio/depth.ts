import { depthInside } from "@/lib/imaging/engine/pixels/depth";
import { maskWhere, type Plane } from "./pixels";

export function shrinkMask(mask: Plane, steps: number): Plane {
  const depth = depthInside(mask);
  return maskWhere(mask, (index) => depth[index] > steps);
}

export function growMask(mask: Plane, steps: number): Plane {
  const distance = depthInside(maskWhere(mask, (index) => mask.data[index] === 0));
  return maskWhere(mask, (index) => distance[index] <= steps);
}
