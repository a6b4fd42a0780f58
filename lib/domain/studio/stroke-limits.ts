import { formatCount } from "../numbers";
import type { Size } from "../size";
import { type Brush, type Point, type Stroke, strokesOf } from "./edits";
import { PAINT, sketchStrokes } from "./paint-strokes";
import { passesOf } from "./stroke-passes";

export const STROKE_LIMITS = {
  strokes: 200,
  /** In all strokes together. */
  points: 10_000,
  /** The widest brush, as a percentage of the photo's long side. */
  widthPercent: 10,
  /** How much of the photo Mend may cover, and likewise Copy. */
  coveredPercent: 25,
  /** Each time that Mend goes over a copy, the filler must run again. */
  mendsOverCopies: 10,
};

export function largestRadius({ width, height }: Size): number {
  return Math.max(1, Math.floor((Math.max(width, height) * STROKE_LIMITS.widthPercent) / 200));
}

function coversTooMuch(brush: Brush, strokes: Stroke[], photo: Size): boolean {
  const plane = sketchStrokes(strokes, photo);
  const covered = plane.filter((paint) => paint === PAINT[brush]).length;
  return (100 * covered) / plane.length > STROKE_LIMITS.coveredPercent;
}

/** Why these strokes cannot be applied, in the customer's words; null if they can. */
export function findStrokeRefusal(strokes: Stroke[], photo: Size): string | null {
  const nextStep = "Undo some, or hand the photo to an artist.";
  if (strokes.length > STROKE_LIMITS.strokes)
    return `A photo can have at most ${STROKE_LIMITS.strokes} brush strokes. ${nextStep}`;

  const points = strokes.flatMap((stroke) => stroke.points);
  if (points.length > STROKE_LIMITS.points)
    return `The strokes are too long: at most ${formatCount(STROKE_LIMITS.points)} points in all. ${nextStep}`;
  const isOutside = ([x, y]: Point): boolean =>
    x < 0 || y < 0 || x > photo.width || y > photo.height;
  if (points.some(isOutside))
    return `Every point must lie on the photo, which is ${photo.width} × ${photo.height} pixels.`;
  if (strokes.some(({ radius }) => radius > largestRadius(photo)))
    return `The brush is too wide: on this photo its radius can be at most ${largestRadius(photo)} pixels.`;

  const copies = strokesOf("copy", strokes);
  if (copies.some(({ source }) => !source || isOutside(source)))
    return "The place to copy from must lie on the photo. Choose a new source.";
  const others = strokes.filter(({ brush }) => brush !== "copy");
  if (coversTooMuch("mend", others, photo))
    return `Mend can cover at most ${STROKE_LIMITS.coveredPercent}% of a photo. ${nextStep}`;
  if (coversTooMuch("copy", copies, photo))
    return `Copy can cover at most ${STROKE_LIMITS.coveredPercent}% of a photo. ${nextStep}`;
  if (passesOf(strokes, photo).length - 1 > STROKE_LIMITS.mendsOverCopies)
    return `You can go from Copy back to Mend on the same place at most ${STROKE_LIMITS.mendsOverCopies} times. ${nextStep}`;
  return null;
}
