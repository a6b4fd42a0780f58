import type { Cut } from "@/lib/domain/prepare/cuts";
import { distance, type Quad, scaleQuad, sideLengths } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";

export const TOLERANCE = 0.015;

/** The worst corner of the nearest cut, as a share of the print's longer side. */
export function cornerError(truth: Quad, cuts: Cut[], scene: Size): number {
  const worstCorner = (cut: Cut) =>
    Math.max(...scaleQuad(cut, scene).map((corner, at) => distance(corner, truth[at])));
  return Math.min(...cuts.map(worstCorner)) / Math.max(...sideLengths(truth));
}
