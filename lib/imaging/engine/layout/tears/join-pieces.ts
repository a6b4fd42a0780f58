import type { Cut } from "@/lib/domain/prepare/cuts";
import {
  areaOf,
  centreOf,
  contains,
  distance,
  isConvex,
  mapQuad,
  type Point,
  type Quad,
  rotatePoint,
  scaleQuad,
  turnQuad,
} from "@/lib/domain/prepare/geometry";
import {
  type Join,
  joinedCut,
  MAX_JOIN_DEGREES,
  MAX_SEAM_POINTS,
  movedCut,
  moverOf,
} from "@/lib/domain/prepare/joins";
import { withPiecesJoined } from "@/lib/imaging/pixels/cut-out";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { angleOf, convexHull, smallestRectangle } from "../hull";
import { refitted } from "../outline-prints";
import { findGap } from "./find-gap";
import { matchEdges } from "./match-edges";

/** Two outlines may be one print's pieces if they fill this much of the rectangle round both. */
const LEAST_FILL = 0.6;
const MOST_TEARS = 3;
const CORE = 0.75;

interface Print {
  cut: Cut;
  joins: Join[];
}

const rectangleRound = (corners: Point[]): Quad => smallestRectangle(convexHull(corners));

/** A tear from the rectangle's first side to its third. */
function joinDown(scan: Raster, rectangle: Quad): Join | undefined {
  const gap = findGap(scan, rectangle);
  const match = gap && matchEdges(gap);
  if (!match) return undefined;
  const [origin, beside] = [0, 1].map((x) => ({ x, y: 0 }));
  const radians = angleOf(match.move(origin), match.move(beside));
  const [turned, moved] = [
    rotatePoint(gap.onScan(origin), radians),
    gap.onScan(match.move(origin)),
  ];
  const inFractions = ({ x, y }: Point): Point => ({ x: x / scan.width, y: y / scan.height });
  const stride = Math.ceil(match.seam.length / MAX_SEAM_POINTS);
  const join = {
    seam: match.seam
      .filter((_, at) => at % stride === 0)
      .map(({ x, y }) => inFractions(gap.onScan({ x, y: y + 0.5 }))),
    degrees: (radians * 180) / Math.PI,
    shift: inFractions({ x: moved.x - turned.x, y: moved.y - turned.y }),
  };
  return Math.abs(join.degrees) <= MAX_JOIN_DEGREES ? join : undefined;
}

/** Undefined unless the cut holds pieces that fit together. */
async function joinedPrint(scan: Raster, cut: Cut): Promise<Print | undefined> {
  const joins: Join[] = [];
  let joined = scan;
  while (joins.length < MOST_TEARS) {
    const rectangle = rectangleRound(scaleQuad(joinedCut(cut, joins, scan), scan));
    const join = joinDown(joined, rectangle) ?? joinDown(joined, turnQuad(rectangle, 1));
    if (!join) break;
    joins.push(join);
    joined = await withPiecesJoined(scan, joins);
  }
  if (joins.length === 0) return undefined;
  // Pieces that lay askew had no straight sides in common until now.
  const fitted = refitted(joined, joinedCut(cut, joins, scan));
  const asTheyLie = movedCut(fitted, moverOf(joins, scan).toUpload, scan);
  return isConvex(asTheyLie) ? { cut: asTheyLie, joins } : undefined;
}

/** The four outer corners of two outlines that lie side by side. */
function cutRoundBoth(scan: Raster, first: Cut, second: Cut): Cut | undefined {
  const [one, other] = [first, second].map((cut) => scaleQuad(cut, scan));
  const rectangle = rectangleRound([...one, ...other]);
  if (areaOf(one) + areaOf(other) < LEAST_FILL * areaOf(rectangle)) return undefined;
  const cut = mapQuad(rectangle, (corner) => {
    const [{ x, y }] = [...one, ...other].sort((a, b) => distance(a, corner) - distance(b, corner));
    return { x: x / scan.width, y: y / scan.height };
  });
  return isConvex(cut) ? cut : undefined;
}

/** A piece's outline takes in some of its ragged edge, but its core does not. */
function coreOf(cut: Cut): Cut {
  const middle = centreOf(cut);
  return mapQuad(cut, ({ x, y }) => ({
    x: middle.x + CORE * (x - middle.x),
    y: middle.y + CORE * (y - middle.y),
  }));
}

/** The print that two outlines make, if a tear runs between them and not merely through one. */
async function printOfBoth(scan: Raster, first: Cut, second: Cut): Promise<Print | undefined> {
  const both = cutRoundBoth(scan, first, second);
  const print = both && (await joinedPrint(scan, both));
  const isBetween = ({ seam }: Join) =>
    [first, second].every((cut) => !contains(coreOf(cut), centreOf(seam)));
  return print?.joins.some(isBetween) ? print : undefined;
}

/** Finds the torn prints among the outlines, whether their pieces were outlined together or apart. */
export async function joinPieces(scan: Raster, outlines: Cut[]): Promise<Print[]> {
  const prints: Print[] = [];
  async function withEarlierPiece(outline: Cut): Promise<Print | undefined> {
    for (const [at, earlier] of prints.entries()) {
      const print = await printOfBoth(scan, earlier.cut, outline);
      if (!print) continue;
      prints.splice(at, 1);
      return print;
    }
  }
  for (const cut of outlines) {
    const torn = (await withEarlierPiece(cut)) ?? (await joinedPrint(scan, cut));
    prints.push(torn ?? { cut, joins: [] });
  }
  return prints;
}
