import { ramp } from "./certainty";
import type { Shape } from "./shape";
import type { WeighedMark } from "./weigh-marks";

/** With this length in pixels a mark goes from a speck to a line. */
const LINE = { from: 8, to: 16 };
const SLENDER = { from: 2, to: 4 };
const STRAIGHT = { from: 1.5, to: 1.3 };
const PLUMB = { from: 14, to: 8 };
const AMONG_DETAIL = { from: 6, to: 8 };
/** A scuff that has not cracked the print has less `contrast` and `width` than these. */
const SOLID = { from: 38, to: 43 };
const THICK = { from: 5, to: 6 };
/** Lint is solid too, but it is curled and the detectors are sure of it. */
const UNSURE = { from: 0.8, to: 0.7 };
const NOT_BEYOND_DOUBT = { from: 0.97, to: 0.92 };
/** From the middle of a face, in its own size. */
const NECK = { aside: 0.6, from: 0.5, to: 1.4 };

function isOnNeck({ x, y }: Shape, face: Shape): boolean {
  const size = Math.sqrt(face.area);
  const below = (y - face.y) / size;
  return Math.abs(x - face.x) < NECK.aside * size && below > NECK.from && below < NECK.to;
}

/**
 * From 0 to 1, how much a line looks like a thing in the picture. Poles, rails and partings are
 * upright or level, a rope hides what is behind it, and a chain curves under a face.
 */
export function likenessToThing(mark: WeighedMark, faces: Shape[]): number {
  const { shape, certainty } = mark;
  const straight = ramp(shape.crookedness, STRAIGHT);
  const pole = ramp(shape.tilt, PLUMB) * ramp(shape.length / shape.width, SLENDER);
  const solid = ramp(mark.contrast, SOLID) * Math.max(straight, ramp(certainty, UNSURE));
  const rope = Math.max(solid, straight * ramp(shape.width, THICK));
  const chain = faces.some((face) => isOnNeck(shape, face)) ? 1 - straight : 0;
  const likeness = Math.max(ramp(mark.clutter, AMONG_DETAIL) * Math.max(pole, rope), chain);
  return likeness * ramp(shape.length, LINE) * ramp(certainty, NOT_BEYOND_DOUBT);
}
