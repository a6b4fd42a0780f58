import type { Size } from "../size";
import type { CropBox } from "./adjustments";
import type { Point, Stroke } from "./edits";

/** Of the brush's radius: the band inside its edge that fades in, and the one outside that sets the tone. */
export const RIM = 0.25;

/** What of a Copy stroke says where it copies from. */
export type Alignment = Pick<Stroke, "source" | "isMirrored" | "points">;

/** The place that a Copy stroke would copy to `point`. */
export function sourceOf(
  { points: [start], source = start, isMirrored }: Alignment,
  point: Point,
): Point {
  const [across, down] = [point[0] - start[0], point[1] - start[1]];
  return [source[0] + (isMirrored ? -across : across), source[1] + down];
}

/** Whether two strokes paint parts of one copy. */
export function areAligned(first: Alignment, second: Alignment): boolean {
  const isSameWay = Boolean(first.isMirrored) === Boolean(second.isMirrored);
  return isSameWay && `${sourceOf(first, second.points[0])}` === `${second.source}`;
}

/** The stroke's shape, where it copies from. */
export function strokeAtSource(stroke: Stroke): Stroke {
  return { ...stroke, points: stroke.points.map((point) => sourceOf(stroke, point)) };
}

/** The box around a copy and its rim, on a picture of `size`. */
export function boxOfCopy(strokes: Stroke[], photo: Size, size: Size): CropBox {
  const reach = (1 + RIM) * Math.max(...strokes.map(({ radius }) => radius));
  const span = (axis: 0 | 1, side: keyof Size): [number, number] => {
    const positions = strokes.flatMap(({ points }) => points.map((point) => point[axis]));
    const scale = size[side] / photo[side];
    const start = Math.max(0, Math.floor((Math.min(...positions) - reach) * scale) - 2);
    const end = Math.min(size[side], Math.ceil((Math.max(...positions) + reach) * scale) + 2);
    return [start, end - start];
  };
  const [[left, width], [top, height]] = [span(0, "width"), span(1, "height")];
  return { left, top, width, height };
}
