import { clamp, sum } from "@/lib/domain/numbers";
import type { Cut } from "@/lib/domain/prepare/cuts";
import {
  areaOf,
  bend,
  distance,
  type Point,
  type Quad,
  scaleQuad,
} from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import { forEachMarked, MARKED } from "@/lib/imaging/pixels/masks";
import { blankRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";

/** A thinner surround misleads no measure, and may well be the print's own margin. */
const LARGEST_PRINT = 0.88;

/** Where the prints lie in a scan. */
export interface PrintPlace {
  quads: Quad[];
  box: Box;
  /** Marks what is no print, in the corners beside a tilted one or between several. */
  outside: Raster;
}

/** A corner lies between pixels, so the box ends short of the last. */
function boxBetween(corners: Point[], { width, height }: Size): Box {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [xs, ys].map((values) => Math.max(0, Math.round(Math.min(...values))));
  const [right, bottom] = [
    Math.min(width, Math.round(Math.max(...xs))),
    Math.min(height, Math.round(Math.max(...ys))),
  ];
  return { left, top, width: right - left, height: bottom - top };
}

/** The columns of a row that lie in the outline, from the first to just past the last. */
function spanOf(quad: Quad, y: number): [number, number] {
  const crossings = quad.flatMap((from, at) => {
    const to = quad[(at + 1) % 4];
    return from.y <= y === to.y <= y
      ? []
      : from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return [Math.round(Math.min(...crossings)), Math.round(Math.max(...crossings))];
}

function markOutside(quads: Quad[], box: Box): Raster {
  const outside = blankRaster(box, 1);
  outside.data.fill(MARKED);
  for (let y = 0; y < box.height; y++) {
    for (const quad of quads) {
      const [first, end] = spanOf(quad, box.top + y + 0.5).map((x) =>
        clamp(x - box.left, 0, box.width),
      );
      outside.data.fill(0, y * box.width + first, y * box.width + end);
    }
  }
  return outside;
}

/** Mirrors the nearest print into the gaps, so that no model sees an edge there, or a lid's white. */
function mirrorInto(picture: Raster, { outside, quads, box }: PrintPlace): void {
  const sides = quads.map((quad) =>
    quad.map((from, at) => ({
      from,
      to: quad[(at + 1) % 4],
      length: distance(from, quad[(at + 1) % 4]),
    })),
  );
  forEachMarked(outside, (index) => {
    const point = { x: box.left + (index % box.width), y: box.top + Math.floor(index / box.width) };
    let [nearest, least] = [sides[0][0], Infinity];
    for (const ofPrint of sides) {
      const gaps = ofPrint.map(({ from, to, length }) => -bend(from, to, point) / length);
      const gap = Math.max(...gaps);
      if (gap < least) [nearest, least] = [ofPrint[gaps.indexOf(gap)], gap];
    }
    const inwards = (2 * least + 1) / nearest.length;
    const x = clamp(
      Math.round(point.x - box.left + inwards * (nearest.from.y - nearest.to.y)),
      0,
      box.width - 1,
    );
    const y = clamp(
      Math.round(point.y - box.top + inwards * (nearest.to.x - nearest.from.x)),
      0,
      box.height - 1,
    );
    picture.data.copyWithin(index * 3, (y * box.width + x) * 3, (y * box.width + x + 1) * 3);
  });
}

/** Undefined when the scan is all print, or nearly so. */
export function locatePrints(scan: Size, outlines: Cut[]): PrintPlace | undefined {
  if (outlines.length === 0 || sum(outlines.map(areaOf)) > LARGEST_PRINT) return undefined;
  const quads = outlines.map((outline) => scaleQuad(outline, scan));
  const box = boxBetween(quads.flat(), scan);
  return { quads, box, outside: markOutside(quads, box) };
}

/** A copy of the prints without what lies around them. */
export function isolatePrints(scan: Raster, place: PrintPlace): Raster {
  const picture = readBox(scan, place.box);
  mirrorInto(picture, place);
  return picture;
}
