import type { Size } from "@/lib/domain/size";
import type { CropBox } from "./adjustments";

/** Of a side. Deeper losses are part of the picture. */
const DEEPEST_TRIM = 0.2;
/** Of a row or column. A crack that crosses it marks less. */
const TORN_SHARE = 0.08;

type Edge = "left" | "top" | "right" | "bottom";
const EDGES: Edge[] = ["left", "top", "right", "bottom"];

/** The crop that leaves out the repairs along the edges; null if there are none. */
export function trimTornEdge(
  isRepaired: (x: number, y: number) => boolean,
  { width, height }: Size,
): CropBox | null {
  const trim = { left: 0, top: 0, right: 0, bottom: 0 };

  function tornShare(edge: Edge): number {
    const isUpright = edge === "left" || edge === "right";
    if (trim[edge] >= DEEPEST_TRIM * (isUpright ? width : height)) return 0;
    const line = {
      left: trim.left,
      top: trim.top,
      right: width - 1 - trim.right,
      bottom: height - 1 - trim.bottom,
    };
    const [from, to] = isUpright ? [line.top, line.bottom] : [line.left, line.right];
    let torn = 0;
    for (let along = from; along <= to; along++)
      if (isUpright ? isRepaired(line[edge], along) : isRepaired(along, line[edge])) torn++;
    return torn / (to - from + 1);
  }

  while (true) {
    const shares = EDGES.map(tornShare);
    if (Math.max(...shares) < TORN_SHARE) break;
    trim[EDGES[shares.indexOf(Math.max(...shares))]]++;
  }
  if (EDGES.every((edge) => trim[edge] === 0)) return null;
  return {
    left: trim.left / width,
    top: trim.top / height,
    width: 1 - (trim.left + trim.right) / width,
    height: 1 - (trim.top + trim.bottom) / height,
  };
}
