import type { Size } from "@/lib/domain/size";
import { shapeOf } from "@/lib/imaging/pixels/shape";
import type { Box } from "@/lib/imaging/pixels/tiles";

/** A face's length over its width. */
const OVAL = 1.15;
/** In radians from level. A steeper region is mostly one face with its hair or neck. */
const STEEPEST_ROW = 1;
/** The gap between the eyes over the root of the face's area, in the face model's labels. */
const EYE_GAP = 0.48;

/** In the pixels of the picture that it was found in. */
export interface Face {
  /** Its middle, which is about the tip of the nose. */
  x: number;
  y: number;
  eyeGap: number;
}

/** Heads that touch make one long region. Taken for one, each would borrow the other's features. */
function singleFaces(size: Size, region: number[]): number[][] {
  const { length, width, direction } = shapeOf(size, region);
  const count = Math.max(1, Math.round(length / width / OVAL));
  if (count === 1 || Math.abs(direction) > STEEPEST_ROW) return [region];

  const along = (index: number) =>
    (index % size.width) * Math.cos(direction) +
    Math.floor(index / size.width) * Math.sin(direction);
  const ordered = region.toSorted((first, second) => along(first) - along(second));
  const share = Math.ceil(ordered.length / count);
  return Array.from({ length: count }, (_, at) => ordered.slice(at * share, (at + 1) * share));
}

/** `regions` are the face model's, in a picture of that size. */
export function locateFaces(regions: number[][], size: Size): Face[] {
  return regions
    .flatMap((region) => singleFaces(size, region))
    .map((region) => {
      const { x, y, area } = shapeOf(size, region);
      return { x, y, eyeGap: EYE_GAP * Math.sqrt(area) };
    });
}

/** From brow to chin and from cheek to cheek, or `scale` times that, within the picture. */
export function boxOfFace({ x, y, eyeGap }: Face, { width, height }: Size, scale = 1): Box {
  const reach = 1.15 * eyeGap * scale;
  const [left, top] = [x, y].map((middle) => Math.max(0, Math.round(middle - reach)));
  return {
    left,
    top,
    width: Math.min(width, Math.round(x + reach)) - left,
    height: Math.min(height, Math.round(y + reach)) - top,
  };
}
