import { type Size, withLongSide } from "../size";
import { type Brush, isPointer, type Point, type Stroke } from "./edits";

/** What a pixel of a painted plane holds; 0 where no stroke passed. */
export const PAINT: Record<Brush, number> = { mend: 1, keep: 2, copy: 3 };

/** On a small copy a thinner line could slip between the pixels. */
const THINNEST_RADIUS = 0.75;
const SKETCH_SIDE = 256;

/** Where a row enters and leaves the shape that a disc sweeps between two points. */
function spanAt(y: number, from: Point, to: Point, radius: number): [number, number] {
  let [left, right] = [Infinity, -Infinity];
  const include = (x: number): void => {
    left = Math.min(left, x);
    right = Math.max(right, x);
  };

  for (const [centreX, centreY] of [from, to]) {
    if (Math.abs(y - centreY) > radius) continue;
    const halfChord = Math.sqrt(radius ** 2 - (y - centreY) ** 2);
    include(centreX - halfChord);
    include(centreX + halfChord);
  }

  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  if (down === 0) return [left, right];
  const reach = radius / Math.hypot(across, down);
  for (const side of [reach, -reach]) {
    const along = (y - from[1] - side * across) / down;
    if (along >= 0 && along <= 1) include(from[0] - side * down + along * across);
  }
  return [left, right];
}

/**
 * Paints strokes made on `photo` onto a plane of `size`, or only a `part` of that. A pixel counts
 * if its centre is covered.
 */
export function paintStrokes(
  strokes: Stroke[],
  photo: Size,
  size: Size,
  part = { width: size.width, height: size.height, left: 0, top: 0 },
): Uint8Array {
  const { width, height } = part;
  const plane = new Uint8Array(width * height);
  const [scaleX, scaleY] = [size.width / photo.width, size.height / photo.height];

  for (const stroke of strokes) {
    if (isPointer(stroke)) continue;
    const radius = Math.max(THINNEST_RADIUS, stroke.radius * Math.min(scaleX, scaleY));
    const points = stroke.points.map(([x, y]): Point => [
      x * scaleX - 0.5 - part.left,
      y * scaleY - 0.5 - part.top,
    ]);
    for (const [index, to] of points.entries()) {
      const from = points[Math.max(0, index - 1)];
      const top = Math.max(0, Math.ceil(Math.min(from[1], to[1]) - radius));
      const bottom = Math.min(height - 1, Math.max(from[1], to[1]) + radius);
      for (let y = top; y <= bottom; y++) {
        const [left, right] = spanAt(y, from, to, radius);
        const start = Math.max(0, Math.ceil(left));
        const end = Math.min(width, Math.floor(right) + 1);
        if (start < end) plane.fill(PAINT[stroke.brush], y * width + start, y * width + end);
      }
    }
  }
  return plane;
}

/** A small plane, enough to tell how much strokes cover and which of them meet. */
export function sketchStrokes(strokes: Stroke[], photo: Size): Uint8Array {
  return paintStrokes(strokes, photo, withLongSide(photo, SKETCH_SIDE));
}

/** The latest Mend or Copy stroke that covers a point. */
export function repairStrokeAt([x, y]: Point, strokes: Stroke[], photo: Size): Stroke | undefined {
  const pixel = { left: Math.floor(x), top: Math.floor(y), width: 1, height: 1 };
  const latest = strokes.findLast((stroke) => paintStrokes([stroke], photo, photo, pixel)[0]);
  return latest?.brush === "keep" ? undefined : latest;
}
