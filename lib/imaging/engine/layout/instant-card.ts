import { distance, type Point, type Quad, sideLengths } from "@/lib/domain/prepare/geometry";
import type { Raster } from "@/lib/imaging/pixels/raster";
import {
  colourAlong,
  cornersOf,
  fitSide,
  gapBetween,
  shifted,
  type Side,
  sidesOf,
} from "./fit-side";

/** In widths of the picture, as are the next three: its height, and the card's margins round it. */
const FORMATS = {
  polaroid: { height: 1, top: 0.075, side: 0.06, foot: 0.28 },
  instaxSquare: { height: 1, top: 0.11, side: 0.08, foot: 0.27 },
  instaxMini: { height: 1.35, top: 0.15, side: 0.087, foot: 0.37 },
  instaxWide: { height: 0.63, top: 0.07, side: 0.045, foot: 0.17 },
};
type Format = (typeof FORMATS)["polaroid"];
const REACH = { margin: 0.03, foot: 0.07 };
/** How far the outline may be from the picture's edge, inwards or outwards. */
const [WINDOW_WITHIN, WINDOW_REACH] = [0.03, 0.06];
/** In levels. */
const [PALE, SAME_PAPER] = [150, 14];
/** Of the foot. The rest may be writing. */
const LEAST_BARE = 0.6;
/** In levels, and as a share of an edge: how much less like the paper its outside must be, and how often. */
const [OFF_PAPER, LEAST_EDGED] = [2, 0.75];
const SHARES = Array.from({ length: 9 }, (_, at) => (at + 1) / 10);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function isEdgeOf(scan: Raster, paper: number[], edge: Side, step: number): boolean {
  const offPaper = (offset: number, share: number) =>
    gapBetween(colourAlong(scan, shifted(edge, offset), share), paper);
  const edged = SHARES.filter((share) => {
    const inside = offPaper(-step, share);
    return inside < SAME_PAPER && offPaper(step, share) > inside + OFF_PAPER;
  });
  return edged.length > LEAST_EDGED * SHARES.length;
}

function isBareFoot(scan: Raster, paper: number[], bottom: Side, height: number): boolean {
  const foot = SHARES.flatMap((depth) =>
    SHARES.map((share) => colourAlong(scan, shifted(bottom, depth * height), share)),
  );
  const bare = foot.filter((colour) => gapBetween(colour, paper) < SAME_PAPER);
  return Math.min(...paper) > PALE && bare.length > LEAST_BARE * foot.length;
}

/** The card round a picture with these sides, the top first. The picture's bottom is not relied on. */
function cardRound(scan: Raster, sides: Side[], format: Format): Quad | undefined {
  const [top, right, , left] = sides;
  const [topLeft, topRight, lowRight, lowLeft] = cornersOf(sides);
  const width = distance(topLeft, topRight);
  const bottom = {
    from: towards(topRight, lowRight, format.height * width),
    to: towards(topLeft, lowLeft, format.height * width),
    support: 0,
  };
  const [depth, reach] = [format.foot * width, REACH.margin * width];
  const overshoot = distance(topLeft, lowLeft) - format.height * width;
  if (overshoot < -depth / 2 || overshoot > depth + 3 * reach) return undefined;
  const paper = colourAlong(scan, shifted(top, (format.top * width) / 2), 0.5);
  if (!isBareFoot(scan, paper, bottom, depth)) return undefined;

  const edges = [
    fitSide(scan, shifted(top, format.top * width), reach),
    fitSide(scan, shifted(right, format.side * width), reach),
    fitSide(scan, shifted(bottom, depth), REACH.foot * width),
    fitSide(scan, shifted(left, format.side * width), reach),
  ];
  const card = cornersOf(edges);
  // A bordered print has three such edges too, but they do not run on down a foot.
  const flanks = [
    { from: towards(card[2], card[1], depth / 2), to: card[2], support: 0 },
    { from: card[3], to: towards(card[3], card[0], depth / 2), support: 0 },
  ];
  return [...edges, ...flanks].every((edge) => isEdgeOf(scan, paper, edge, reach / 2))
    ? card
    : undefined;
}

/** The whole card, if the outline is on an instant print. On a white lid the model can hardly see it. */
export function instantCardAt(scan: Raster, outline: Quad): Quad | undefined {
  const size = Math.min(...sideLengths(outline));
  const sides = sidesOf(outline).map((side) =>
    fitSide(scan, shifted(side, -WINDOW_WITHIN * size), WINDOW_REACH * size),
  );
  for (const first of sides.keys()) {
    for (const format of Object.values(FORMATS)) {
      const card = cardRound(scan, [...sides.slice(first), ...sides.slice(0, first)], format);
      if (card) return card;
    }
  }
}
