import { clamp, sum } from "@/lib/domain/numbers";
import { type Cut, MAX_CUTS, MAX_OVERHANG } from "@/lib/domain/prepare/cuts";
import {
  areaOf,
  bend,
  boxCorners,
  centreOf,
  contains,
  distance,
  isConvex,
  mapQuad,
  type Quad,
  scaleQuad,
  sideLengths,
  toFractions,
  turnQuad,
} from "@/lib/domain/prepare/geometry";
import { longSideOf, type Size } from "@/lib/domain/size";
import { erode, maskAbove, regionsOf } from "@/lib/imaging/pixels/masks";
import { type Raster } from "@/lib/imaging/pixels/raster";
import { isBareStrip } from "./bare-strip";
import {
  cornersOf,
  fitSide,
  groundRound,
  LEAST_SUPPORT,
  type Preference,
  shifted,
  type Side,
  sidesOf,
} from "./fit-side";
import { angleOf, convexHull, enclosingQuad, smallestRectangle } from "./hull";
import { instantCardAt } from "./instant-card";
import type { Layout } from "./read-layout";

/** In the pixels of the model's view: the rim that it leaves off a print, and how far it may err. */
const [RIM, REACH] = [2, 4.5];
/** The edge of the film itself can lie just beyond a frame. */
const REACH_ON_FILM = 2;
/** Of a small print's shorter side. Any further lies the outside of a slide's mount. */
const REACH_SHARE = 0.17;
/** Of the scan. A smaller one counts only among its like, as one of twenty slides does. */
const [SMALLEST_PRINT, SMALLEST_OF_MANY] = [0.008, 0.001];
/** Of the largest print's area. */
const ALIKE = 0.3;
/** Of a negative's shorter side. The edge of a frame is soft, and its corners are round. */
const FILM_INSET = 0.012;
/** A print fills at least this much of its outline, also where another covers a corner. */
const LEAST_FILL = 0.65;
/** Where a side shows no edge, only the model vouches for the print. */
const LEAST_FILL_IF_BARE = 0.8;
/** Of 255. */
const CHANCE = { faint: 20, likely: 110, sure: [240, 248] };
const CORE_SHARE = 0.5;
/** A faint region that is likely over less than this share may be one plain or blurred print. */
const PATCHY = 0.85;
/** Of the largest faint region. A smaller one is the edge of something else. */
const SLIVER = 0.2;

const [WHOLE_SCAN, MOST_OF_SHOT] = [0.97, 0.92];
const SMALLEST_SCAN_SIDE = 64;
/** A slanted outline is taken for a rectangle's only if it is this much tighter. */
const TIGHTER = 0.975;

function roughOutlines(region: number[], { width }: Size): Quad[] {
  const pixels = region.map((index) => ({ x: index % width, y: Math.floor(index / width) }));
  const corners = convexHull(pixels).flatMap(({ x, y }) => boxCorners(x, y, x + 1, y + 1));
  const hull = convexHull(corners);
  const [rectangle, slanted] = [smallestRectangle(hull), enclosingQuad(hull)];
  const isSquarish = (quad: Quad) => {
    const lengths = sideLengths(quad);
    return quad.every(
      (corner, at) =>
        bend(corner, quad[(at + 1) % 4], quad[(at + 2) % 4]) >
        0.9 * lengths[at] * lengths[(at + 1) % 4],
    );
  };
  return slanted && isSquarish(slanted) && areaOf(slanted) < TIGHTER * areaOf(rectangle)
    ? [slanted, rectangle]
    : [rectangle];
}

/** The scan's own edge, if the side runs along that. */
function edgeOfScan({ from, to }: Side, { width, height }: Size, reach: number): Side | undefined {
  const edge = sidesOf(boxCorners(0, 0, width, height)).find((each) =>
    [from, to].every((end) => bend(each.from, each.to, end) < reach * distance(each.from, each.to)),
  );
  return edge && { ...edge, support: 1 };
}

function settledSide(scan: Raster, rough: Side, reach: number, prefers: Preference): Side {
  const edge = edgeOfScan(rough, scan, 0);
  if (edge) return edge;
  // Beside the scan's edge, too little ground shows to tell it by.
  const near = fitSide(scan, rough, reach, edgeOfScan(rough, scan, reach) ? "complete" : prefers);
  if (near.support < LEAST_SUPPORT)
    return edgeOfScan(rough, scan, reach) ?? { ...rough, support: 0 };
  // An edge is blurred over a pixel or more, and none of the background may stay.
  const inset = 0.5 + longSideOf(scan) / 2000;
  return shifted({ ...fitSide(scan, near, reach / 4, "boldest"), support: near.support }, -inset);
}

function settledSides(scan: Raster, rough: Side[], reach: number, keepsBorder = true): Side[] {
  const prefers = keepsBorder ? { ground: groundRound(scan, rough, reach) } : "complete";
  return rough.map((side) => settledSide(scan, side, reach, prefers));
}

/** Starts from the corner that turns the photo least. */
function toCut(corners: Quad, scan: Size): Cut {
  const quarters = Math.round(angleOf(corners[0], corners[1]) / (Math.PI / 2));
  const limit = (value: number): number => clamp(value, -MAX_OVERHANG, 1 + MAX_OVERHANG);
  return mapQuad(toFractions(turnQuad(corners, quarters), scan), ({ x, y }) => ({
    x: limit(x),
    y: limit(y),
  }));
}

/** Of a cut's own size: how far its sides may be from the edges, for `refitted`. */
const REFITTING_REACH = 0.04;

/** Moves each side of a cut that is nearly right onto the edge beside it. */
export function refitted(scan: Raster, cut: Cut): Cut {
  const rough = scaleQuad(cut, scan);
  const reach = REFITTING_REACH * Math.sqrt(areaOf(rough));
  return toCut(cornersOf(settledSides(scan, sidesOf(rough), reach)), scan);
}

/** Whether a print nearly fills a snapshot, so that its looser outline takes in the sliver of table. */
function fillsShot(tight: Cut, loose: Cut): boolean {
  const hasOwnEdges = sidesOf(tight).every(
    (side) => !edgeOfScan(side, { width: 1, height: 1 }, 0.001),
  );
  return hasOwnEdges && areaOf(loose) > WHOLE_SCAN && areaOf(tight) > MOST_OF_SHOT;
}

/** A caption or a corner can be marked apart from the print that it lies on. */
function withoutParts(cuts: Cut[]): Cut[] {
  const isPartOf = (part: Cut, whole: Cut) =>
    areaOf(part) < ALIKE * areaOf(whole) && contains(whole, centreOf(part));
  return cuts.filter((cut) => !cuts.some((other) => isPartOf(cut, other)));
}

/** Each print's outline, fitted to its edges at full size. None when the picture is all photo. */
export function outlinePrints(scan: Raster, { inside, negative }: Layout): Cut[] {
  if (Math.min(scan.width, scan.height) < SMALLEST_SCAN_SIDE) return [];
  const viewArea = inside.width * inside.height;
  const pixelsPerStep = Math.sqrt((scan.width * scan.height) / viewArea);
  // The bare film round a negative is no border to keep.
  const keepsBorder = negative <= 0.5;
  // Eroding breaks the threads by which two prints may hang together.
  function regionsAbove(chance: number): number[][] {
    const all = regionsOf(erode(maskAbove(inside, chance), 1), 1);
    const alike = ALIKE * Math.max(...all.map(({ length }) => length));
    const least =
      all.length > 1 ? clamp(alike / viewArea, SMALLEST_OF_MANY, SMALLEST_PRINT) : SMALLEST_PRINT;
    return all.filter(({ length }) => length > least * viewArea);
  }
  const cores = CHANCE.sure.flatMap(regionsAbove);

  function outlineOf(
    region: number[],
    mostBareSides: number,
    leastFill = LEAST_FILL,
  ): Cut | undefined {
    const fits = roughOutlines(region, inside).map((rough) => {
      const reach =
        Math.min(
          keepsBorder ? REACH : REACH_ON_FILM,
          REACH_SHARE * Math.min(...sideLengths(rough)),
        ) * pixelsPerStep;
      const withRim = sidesOf(scaleQuad(toFractions(rough, inside), scan)).map((side) =>
        shifted(side, (RIM + 1) * pixelsPerStep),
      );
      const sides = settledSides(scan, withRim, reach, keepsBorder);
      return { rough, sides, support: Math.min(...sides.map(({ support }) => support)) };
    });
    const [{ rough, sides }] = fits.sort((first, second) => second.support - first.support);
    // With no edge of its own, it would only cut through a margin.
    const hasEdge = sides.some((side) => side.support > 0 && !edgeOfScan(side, scan, 1));
    const isPrint =
      (hasEdge || mostBareSides === 0) &&
      region.length > leastFill * areaOf(rough) &&
      sides.filter(({ support }) => support === 0).length <= mostBareSides;
    if (!isPrint) return undefined;
    const corners = cornersOf(sides);
    if (keepsBorder) return toCut(instantCardAt(scan, corners) ?? corners, scan);
    const inset = FILM_INSET * Math.min(...sideLengths(corners));
    const inner = sides.map((side) => edgeOfScan(side, scan, 1) ?? shifted(side, -inset));
    return toCut(cornersOf(inner), scan);
  }

  function isPatchyPrint(faint: number[]): boolean {
    const share =
      faint.filter((index) => inside.data[index] >= CHANCE.likely).length / faint.length;
    return share > 1 - PATCHY && share < PATCHY && outlineOf(faint, 0) !== undefined;
  }
  const faints = regionsAbove(CHANCE.faint);
  const largest = Math.max(...faints.map(({ length }) => length));
  const patchy = faints.filter((faint) => faint.length > SLIVER * largest && isPatchyPrint(faint));
  const inPatchy = new Set(patchy.flat());
  const regions = [
    ...patchy,
    ...regionsAbove(CHANCE.likely).filter(([first]) => !inPatchy.has(first)),
  ];

  // Bare lid between two prints can pass for a margin, so a sure core with edges all round wins.
  const prints = regions.flatMap((region) => {
    const members = new Set(region);
    const tights = cores
      .filter((core) => members.has(core[0]) && core.length > CORE_SHARE * region.length)
      .flatMap((core) => {
        const cut = outlineOf(core, 0);
        return cut ? [cut] : [];
      });
    const loose = outlineOf(region, 0);
    const cut = loose
      ? (tights.find((tight) => isBareStrip(scan, tight, loose) || fillsShot(tight, loose)) ??
        loose)
      : (tights[0] ?? outlineOf(region, 1, LEAST_FILL_IF_BARE));
    return cut ? { cut, size: region.length } : [];
  });
  const isDoubtful =
    sum(prints.map(({ size }) => size)) < 0.6 * sum(regions.map(({ length }) => length));
  const cuts = withoutParts(prints.map(({ cut }) => cut).filter(isConvex));
  return isDoubtful || cuts.some((cut) => areaOf(cut) > WHOLE_SCAN) ? [] : cuts.slice(0, MAX_CUTS);
}
