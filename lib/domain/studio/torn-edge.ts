import { headOf } from "@/lib/domain/results/heads";
import type { Size } from "@/lib/domain/size";
import type { CropBox } from "./adjustments";

/** Of a side. Deeper losses are part of the picture. */
const DEEPEST_TRIM = 0.15;
/** Of an edge, for it to be torn. Cracks and flakes that run out to it mark less. */
const TORN_SHARE = 0.35;
/** Of an edge. Notches narrower than this stay in the picture, mended. */
const NOTCH_SHARE = 0.1;
/** Of a side. A scan often has a sliver of lid or of the paper's edge outside the tear. */
const RIM = 0.01;
/** Of a side. No more than this is cut from what has survived, where an unseen head may be. */
const DEEPEST_IN_PICTURE = 0.03;
/** Of an edge. Shreds narrower than this hold no head, and do not stop the trim. */
const SHRED_SHARE = 0.05;

type Edge = "left" | "top" | "right" | "bottom";
const EDGES: Edge[] = ["left", "top", "right", "bottom"];

type IsRepaired = (x: number, y: number) => boolean;

const isUpright = (edge: Edge): boolean => edge === "left" || edge === "right";

/** For each place along the edge, how far the loss reaches inwards without a break, in shares of the side. */
function lossDepths(edge: Edge, isRepaired: IsRepaired, { width, height }: Size): number[] {
  const [length, side] = isUpright(edge) ? [height, width] : [width, height];
  return Array.from({ length }, (_, along) => {
    let depth = 0;
    for (let step = 0; step < side; step++) {
      const across = edge === "left" || edge === "top" ? step : side - 1 - step;
      if (isUpright(edge) ? isRepaired(across, along) : isRepaired(along, across)) depth = step + 1;
      else if (step >= RIM * side) break;
    }
    return depth / side;
  });
}

/** The depth that this share of the places reach. */
function reachedBy(share: number, depths: number[]): number {
  const deepestFirst = [...depths].sort((first, second) => second - first);
  return deepestFirst[Math.floor(share * depths.length)];
}

function trimOf(depths: number[]): number {
  // At its ends, an edge also meets the tears of its neighbours.
  const corner = Math.floor(DEEPEST_TRIM * depths.length);
  const middle = depths.slice(corner, depths.length - corner);
  if (reachedBy(TORN_SHARE, middle) <= RIM) return 0;
  const whollyLost = reachedBy(1 - SHRED_SHARE, depths);
  return Math.min(reachedBy(NOTCH_SHARE, middle), whollyLost + DEEPEST_IN_PICTURE, DEEPEST_TRIM);
}

function roomBeside({ left, top, width, height }: CropBox): Record<Edge, number> {
  return { left, top, right: 1 - left - width, bottom: 1 - top - height };
}

/** The crop that leaves out the losses along the edges and keeps every head; null if it would take nothing. */
export function trimTornEdge(isRepaired: IsRepaired, size: Size, faces: CropBox[]): CropBox | null {
  const rooms = faces.map(headOf).map(roomBeside);
  const trims = EDGES.map((edge) => {
    const wanted = trimOf(lossDepths(edge, isRepaired, size));
    const allowed = Math.min(wanted, ...rooms.map((room) => room[edge]));
    return allowed > RIM ? allowed : 0;
  });
  if (trims.every((trim) => trim === 0)) return null;
  const [left, top, right, bottom] = trims;
  return { left, top, width: 1 - left - right, height: 1 - top - bottom };
}
