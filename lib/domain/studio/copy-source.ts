import type { Point, Stroke } from "./edits";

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
