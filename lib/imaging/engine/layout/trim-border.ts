import type { Size } from "@/lib/domain/size";
import { type CropBox, SMALLEST_CROP } from "@/lib/domain/studio/adjustments";

/** Of a side. At its ends, an edge also meets the borders and tears of its neighbours. */
const CORNER = 0.15;
/** Of a side. A deeper loss is a part of the picture, and keeps its fill. */
const DEEPEST_LOSS = 0.15;
/** Of an edge, for it to have a border or be torn. Cracks and flakes that run out to it mark less. */
const BORDERED_SHARE = 0.5;
/** Of an edge. Notches narrower than this stay in the picture, mended. */
const NOTCH_SHARE = 0.1;
/** Of a side: how exactly a border is found. A scan often has such a sliver of lid outside a tear. */
const RIM = 0.01;
/** Of a side. No more than this is cut from what has survived, where a dog or a house may be. */
const DEEPEST_IN_PICTURE = 0.04;

/** Of the picture's range. */
const VISIBLE_STEP = 0.15;

const EDGES = ["left", "top", "right", "bottom"] as const;
type Edge = (typeof EDGES)[number];

export interface Spot {
  part: "border" | "loss" | "person" | "scenery";
  /** Once it is mended, in shares of the picture's range from dark to light. */
  tone: number;
}
type SpotAt = (x: number, y: number) => Spot;

/** For each place along the edge, the spots from there to the other side. */
function linesFrom(edge: Edge, spotAt: SpotAt, { width, height }: Size): Spot[][] {
  const isUpright = edge === "left" || edge === "right";
  const [length, side] = isUpright ? [height, width] : [width, height];
  return Array.from({ length }, (_, along) =>
    Array.from({ length: side }, (_, step) => {
      const across = edge === "left" || edge === "top" ? step : side - 1 - step;
      return isUpright ? spotAt(across, along) : spotAt(along, across);
    }),
  );
}

/** In shares of the side: how far a border, and a loss inside it, reach without a break. */
function depthOf(line: Spot[]): number {
  let [depth, lost] = [0, 0];
  for (let step = 0; step <= depth + RIM * line.length && step < line.length; step++) {
    const { part } = line[step];
    if (part === "loss" && ++lost > DEEPEST_LOSS * line.length) break;
    if (part === "loss" || part === "border") depth = step + 1;
  }
  return depth / line.length;
}

/** The border model alone takes many a bare edge for one, and a thin loss is mended unseen. */
function isUnsightly(line: Spot[]): boolean {
  const rim = line.slice(0, Math.round(depthOf(line) * line.length));
  const inside = line[Math.min(line.length - 1, rim.length + Math.ceil(RIM * line.length))];
  const lost = rim.filter(({ part }) => part === "loss").length / line.length;
  return (
    lost > DEEPEST_IN_PICTURE || rim.some(({ tone }) => Math.abs(tone - inside.tone) > VISIBLE_STEP)
  );
}

/** The depth that this share of the places reach. */
function reachedBy(share: number, depths: number[]): number {
  return depths.toSorted((first, second) => second - first)[Math.floor(share * depths.length)];
}

/** A shoulder or a skirt that a border cuts off may lose the sliver beside it, but no head does. */
function roomBeforePerson(line: Spot[], edge: Edge): number {
  const room = line.findIndex(({ part }) => part === "person") / line.length;
  const sliver = depthOf(line) + RIM;
  if (room < 0) return 1;
  if (room > sliver) return room;
  // What was taken for a border there may be the top of her hair.
  if (edge === "top") return isUnsightly(line) ? room : 0;
  return sliver;
}

function trimOf(edge: Edge, lines: Spot[][]): number {
  // A line that never reaches the picture runs along a neighbour's border.
  const crossing = lines.filter((line) => depthOf(line) < 1 / 2 + CORNER);
  const corner = Math.floor(CORNER * crossing.length);
  const middle = crossing.slice(corner, crossing.length - corner);
  if (middle.filter(isUnsightly).length <= BORDERED_SHARE * middle.length) return 0;

  const whollyGone = reachedBy(1 - NOTCH_SHARE / 2, crossing.map(depthOf));
  const rooms = lines.map((line) => roomBeforePerson(line, edge));
  return Math.min(
    reachedBy(NOTCH_SHARE, middle.map(depthOf)) + RIM,
    whollyGone + DEEPEST_IN_PICTURE,
    ...rooms,
  );
}

/** The crop that leaves out a border, a mount or a torn edge, and keeps every person; else null. */
export function trimBorder(spotAt: SpotAt, size: Size): CropBox | null {
  const [left, top, right, bottom] = EDGES.map((edge) => {
    const trim = trimOf(edge, linesFrom(edge, spotAt, size));
    return trim > 1.5 * RIM ? trim : 0;
  });
  const crop = { left, top, width: 1 - left - right, height: 1 - top - bottom };
  const isTooSmall = Math.min(crop.width, crop.height) < SMALLEST_CROP;
  return left + top + right + bottom === 0 || isTooSmall ? null : crop;
}
