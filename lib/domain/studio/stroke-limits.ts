import { formatCount } from "../numbers";
import type { Size } from "../size";
import type { Stroke } from "./edits";
import { PAINT, paintStrokes } from "./paint-strokes";

export const STROKE_LIMITS = {
  strokes: 200,
  /** In all strokes together. */
  points: 10_000,
  /** The widest brush, as a percentage of the photo's long side. */
  widthPercent: 10,
  /** How much of the photo Mend may cover. */
  mendedPercent: 25,
};

const MEASURING_SIDE = 256;

export function largestRadius({ width, height }: Size): number {
  return Math.max(1, Math.floor((Math.max(width, height) * STROKE_LIMITS.widthPercent) / 200));
}

function mendedPercent(strokes: Stroke[], photo: Size): number {
  const scale = MEASURING_SIDE / Math.max(photo.width, photo.height);
  const size = { width: Math.ceil(photo.width * scale), height: Math.ceil(photo.height * scale) };
  const plane = paintStrokes(strokes, photo, size);
  return (100 * plane.filter((paint) => paint === PAINT.mend).length) / plane.length;
}

/** Why these strokes cannot be applied, in the customer's words; null if they can. */
export function findStrokeRefusal(strokes: Stroke[], photo: Size): string | null {
  const nextStep = "Undo some, or hand the photo to an artist.";
  if (strokes.length > STROKE_LIMITS.strokes)
    return `A photo can have at most ${STROKE_LIMITS.strokes} brush strokes. ${nextStep}`;

  const points = strokes.flatMap((stroke) => stroke.points);
  if (points.length > STROKE_LIMITS.points)
    return `The strokes are too long: at most ${formatCount(STROKE_LIMITS.points)} points in all. ${nextStep}`;
  if (points.some(([x, y]) => x < 0 || y < 0 || x > photo.width || y > photo.height))
    return `Every point must lie on the photo, which is ${photo.width} × ${photo.height} pixels.`;
  if (strokes.some(({ radius }) => radius > largestRadius(photo)))
    return `The brush is too wide: on this photo its radius can be at most ${largestRadius(photo)} pixels.`;
  if (mendedPercent(strokes, photo) > STROKE_LIMITS.mendedPercent)
    return `Mend can cover at most ${STROKE_LIMITS.mendedPercent}% of a photo. ${nextStep}`;
  return null;
}
