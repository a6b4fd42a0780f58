import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { Box } from "../pixels/tiles";
import { shapeOf } from "./shape";

/** A face's length over its width. */
const OVAL = 1.15;
/** In radians from level. A steeper region is mostly one face with its hair or neck. */
const STEEPEST_ROW = 1;
/** The square's side over the root of the face's area, as the face mender's examples are framed. */
const FRAMING = 1.25;

/** Heads that touch make one long region. Framed as one, each would borrow the other's features. */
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

/** A square inside `photo` around each face. The faces are regions of a copy of size `found`. */
export function faceSquares(faces: number[][], found: Size, photo: Size): Box[] {
  const scale = photo.width / found.width;
  return faces
    .flatMap((region) => singleFaces(found, region))
    .map((face) => {
      const { x, y, area } = shapeOf(found, face);
      const wanted = Math.round(FRAMING * Math.sqrt(area) * scale);
      const side = Math.min(wanted, photo.width, photo.height);
      const start = (middle: number, length: number) =>
        clamp(Math.round((middle + 0.5) * scale - side / 2), 0, length - side);
      return {
        left: start(x, photo.width),
        top: start(y, photo.height),
        width: side,
        height: side,
      };
    });
}
