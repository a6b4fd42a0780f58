import { clamp, sum } from "@/lib/domain/numbers";
import { type Cut, MAX_CUTS, MAX_OVERHANG } from "@/lib/domain/prepare/cuts";
import {
  areaOf,
  bend,
  boxCorners,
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
import { fitSide, shifted, type Side } from "./fit-side";
import { angleOf, convexHull, crossingOf, enclosingQuad, smallestRectangle } from "./hull";

/** In the pixels of the model's view: the rim that it leaves off a print, and how far it may err. */
const [RIM, REACH] = [2, 3.5];
/** Of the scan. */
const SMALLEST_PRINT = 0.008;
/** A print fills at least this much of its outline, also where another covers a corner. */
const LEAST_FILL = 0.65;
/** Of 255. */
const CHANCE = { likely: 110, sure: [240, 248] };
const CORE_SHARE = 0.5;

const LEAST_SUPPORT = 0.3;
const WHOLE_SCAN = 0.97;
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

function sidesOf(quad: Quad): Side[] {
  return quad.map((from, at) => ({ from, to: quad[(at + 1) % 4], support: 0 }));
}

function cornersOf(sides: Side[]): Quad {
  return sides.map(({ from, to }, at) =>
    crossingOf(sides.at(at - 1)!.from, sides.at(at - 1)!.to, from, to),
  ) as Quad;
}

/** The scan's own edge, if the side runs along that. */
function edgeOfScan({ from, to }: Side, { width, height }: Size, reach: number): Side | undefined {
  const edge = sidesOf(boxCorners(0, 0, width, height)).find((each) =>
    [from, to].every((end) => bend(each.from, each.to, end) < reach * distance(each.from, each.to)),
  );
  return edge && { ...edge, support: 1 };
}

function settledSide(scan: Raster, rough: Side, pixelsPerStep: number): Side {
  const reach = REACH * pixelsPerStep;
  const edge = edgeOfScan(rough, scan, 0);
  if (edge) return edge;
  const near = fitSide(scan, rough, reach);
  if (near.support < LEAST_SUPPORT)
    return edgeOfScan(rough, scan, reach) ?? { ...rough, support: 0 };
  // An edge is blurred over a pixel or more, and none of the background may stay.
  const inset = 0.5 + longSideOf(scan) / 2000;
  return shifted({ ...fitSide(scan, near, reach / 6), support: near.support }, -inset);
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

/** Each print's outline, fitted to its edges at full size. None when the picture is all photo. */
export function outlinePrints(scan: Raster, inside: Raster): Cut[] {
  if (Math.min(scan.width, scan.height) < SMALLEST_SCAN_SIDE) return [];
  const viewArea = inside.width * inside.height;
  const pixelsPerStep = Math.sqrt((scan.width * scan.height) / viewArea);
  // Eroding breaks the threads by which two prints may hang together.
  const regionsAbove = (chance: number): number[][] =>
    regionsOf(erode(maskAbove(inside, chance), 1), 1).filter(
      ({ length }) => length > SMALLEST_PRINT * viewArea,
    );
  const [regions, cores] = [regionsAbove(CHANCE.likely), CHANCE.sure.flatMap(regionsAbove)];

  function outlineOf(region: number[], mostBareSides: number): Cut | undefined {
    const fits = roughOutlines(region, inside).map((rough) => {
      const sides = sidesOf(scaleQuad(toFractions(rough, inside), scan)).map((side) =>
        settledSide(scan, shifted(side, (RIM + 1) * pixelsPerStep), pixelsPerStep),
      );
      return { rough, sides, support: Math.min(...sides.map(({ support }) => support)) };
    });
    const [{ rough, sides }] = fits.sort((first, second) => second.support - first.support);
    const isPrint =
      region.length > LEAST_FILL * areaOf(rough) &&
      sides.filter(({ support }) => support === 0).length <= mostBareSides;
    return isPrint ? toCut(cornersOf(sides), scan) : undefined;
  }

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
      ? (tights.find((tight) => isBareStrip(scan, tight, loose)) ?? loose)
      : (tights[0] ?? outlineOf(region, 1));
    return cut ? { cut, size: region.length } : [];
  });
  const isDoubtful =
    sum(prints.map(({ size }) => size)) < 0.6 * sum(regions.map(({ length }) => length));
  const cuts = prints.map(({ cut }) => cut).filter(isConvex);
  return isDoubtful || cuts.some((cut) => areaOf(cut) > WHOLE_SCAN) ? [] : cuts.slice(0, MAX_CUTS);
}
