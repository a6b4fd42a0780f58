import { useState } from "react";
import { type Alignment, areAligned, sourceOf } from "@/lib/domain/studio/copy-source";
import type { Point, Stroke } from "@/lib/domain/studio/edits";

export interface CopySource {
  /** Null while she is choosing. */
  place: Point | null;
  choose(place: Point | null): void;
  /** Where it was when the brush was last lifted. */
  lastPlace: Point | null;
  isMirrored: boolean;
  setMirrored(isMirrored: boolean): void;
  /** Where a stroke along these points copies from. */
  alignmentOf(points: Point[]): Alignment;
}

/** The first stroke ties the source to where it lands, so that later ones go on with the same copy. */
export function useCopySource(strokes: Stroke[]): CopySource {
  const [place, choose] = useState<Point | null>(null);
  const [isMirrored, setMirrored] = useState(false);
  const [earlierIds, setEarlierIds] = useState<Stroke["id"][]>([]);
  // Found among the strokes in force, so that undoing it frees the source for another try.
  const first = strokes.find(
    (stroke) =>
      !earlierIds.includes(stroke.id) &&
      `${stroke.source}` === `${place}` &&
      Boolean(stroke.isMirrored) === isMirrored,
  );
  const latest = first && strokes.findLast((stroke) => areAligned(first, stroke));
  return {
    place,
    lastPlace: latest ? sourceOf(latest, latest.points.at(-1)!) : place,
    choose(chosen) {
      choose(chosen);
      setEarlierIds(strokes.map(({ id }) => id));
    },
    isMirrored,
    setMirrored,
    alignmentOf: (points) => ({
      points,
      source: first ? sourceOf(first, points[0]) : (place ?? points[0]),
      isMirrored,
    }),
  };
}
