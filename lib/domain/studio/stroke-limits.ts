import { formatCount, sum } from "../numbers";
import { type Size, withLongSide } from "../size";
import { boxOfCopy } from "./copy-source";
import { type Brush, type Point, type Stroke, strokesOf } from "./edits";
import { PAINT, paintStrokes, sketchStrokes } from "./paint-strokes";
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
  /** What the filler works on in all its runs together, as a percentage of the photo. */
  filledPercent: 150,
  /** Likewise the boxes around the copies, each of which is worked on whole. */
  copyBoxesPercent: 1000,
};

const NEXT_STEP = "Undo some, or hand the photo to an artist.";
/** The filler works in tiles, so a hairline costs it as much as a band. This grid is as coarse. */
const FILLED_CELLS = 32;

export function largestRadius({ width, height }: Size): number {
  return Math.max(1, Math.floor((Math.max(width, height) * STROKE_LIMITS.widthPercent) / 200));
}

function coversTooMuch(brush: Brush, strokes: Stroke[], photo: Size): boolean {
  const plane = sketchStrokes(strokes, photo);
  const covered = plane.filter((paint) => paint === PAINT[brush]).length;
  return (100 * covered) / plane.length > STROKE_LIMITS.coveredPercent;
}

/** Also what a later Keep stroke covers, which is mended all the same. */
function filledPercent(mends: Stroke[], photo: Size): number {
  const cells = paintStrokes(mends, photo, withLongSide(photo, FILLED_CELLS));
  return (100 * cells.filter(Boolean).length) / cells.length;
}

function boxPercent(copy: Stroke[], photo: Size): number {
  const { width, height } = boxOfCopy(copy, photo, photo);
  return (100 * width * height) / (photo.width * photo.height);
}

/** Why these strokes are too much work. Removing one can join two copies, and so add to it. */
export function findWorkRefusal(strokes: Stroke[], photo: Size): string | null {
  const passes = passesOf(strokes, photo);
  if (passes.length - 1 > STROKE_LIMITS.mendsOverCopies)
    return `You can go from Copy back to Mend on the same place at most ${STROKE_LIMITS.mendsOverCopies} times. ${NEXT_STEP}`;
  if (sum(passes.map(({ mends }) => filledPercent(mends, photo))) > STROKE_LIMITS.filledPercent)
    return `Mend would have to go over too much of the photo again, after Copy. ${NEXT_STEP}`;
  const copies = passes.flatMap((pass) => pass.copies);
  if (sum(copies.map((copy) => boxPercent(copy, photo))) > STROKE_LIMITS.copyBoxesPercent)
    return `Too many copies reach far across the photo. Shorter strokes count less. ${NEXT_STEP}`;
  return null;
}

/** Why these strokes cannot be applied, in the customer's words; null if they can. */
export function findStrokeRefusal(strokes: Stroke[], photo: Size): string | null {
  if (strokes.length > STROKE_LIMITS.strokes)
    return `A photo can have at most ${STROKE_LIMITS.strokes} brush strokes. ${NEXT_STEP}`;

  const points = strokes.flatMap((stroke) => stroke.points);
  if (points.length > STROKE_LIMITS.points)
    return `The strokes are too long: at most ${formatCount(STROKE_LIMITS.points)} points in all. ${NEXT_STEP}`;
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
    return `Mend can cover at most ${STROKE_LIMITS.coveredPercent}% of a photo. ${NEXT_STEP}`;
  if (coversTooMuch("copy", copies, photo))
    return `Copy can cover at most ${STROKE_LIMITS.coveredPercent}% of a photo. ${NEXT_STEP}`;
  return findWorkRefusal(strokes, photo);
}
