import { clamp } from "../numbers";
import type { Size } from "../size";
import { contains, distance, mapQuad, type Point, type Quad, rotatePoint } from "./geometry";

/** Closes a tear, by moving the piece on one side of it up to the other. Points are fractions, as in a cut. */
export interface Join {
  /** The torn edge of the piece that stays. Listed downwards, it has the piece that moves on the right. */
  seam: Point[];
  /** Clockwise, about the upload's top left corner. */
  degrees: number;
  /** After the turn. */
  shift: Point;
}

export const MAX_JOINS = 10;
export const MAX_SEAM_POINTS = 200;
export const MAX_JOIN_DEGREES = 30;

const SEAM_STEPS = 1024;

/** A join's moves, in pixels. They leave a point on the piece that stays where it is. */
export interface Mover {
  toJoined(point: Point): Point;
  toUpload(point: Point): Point;
}

/** Quick enough to ask of every pixel. */
function sideTest(seam: Point[]): (point: Point) => boolean {
  const [first, last] = [seam[0], seam.at(-1)!];
  const length = distance(first, last);
  const [alongX, alongY] = [(last.x - first.x) / length, (last.y - first.y) / length];
  const stepOf = ({ x, y }: Point) =>
    (((x - first.x) * alongX + (y - first.y) * alongY) / length) * SEAM_STEPS;
  const offsetOf = ({ x, y }: Point) => (x - first.x) * alongY - (y - first.y) * alongX;
  const offsets = Float64Array.from({ length: SEAM_STEPS + 1 }, (_, step) => {
    const next = seam.findIndex((point) => stepOf(point) > step);
    if (next < 1) return 0;
    const [from, to] = [seam[next - 1], seam[next]];
    const share = (step - stepOf(from)) / (stepOf(to) - stepOf(from));
    return offsetOf(from) + share * (offsetOf(to) - offsetOf(from));
  });
  return (point) => offsetOf(point) > offsets[clamp(Math.round(stepOf(point)), 0, SEAM_STEPS)];
}

function moverOfOne({ seam, degrees, shift }: Join, { width, height }: Size): Mover {
  const isMoved = sideTest(seam.map(({ x, y }) => ({ x: x * width, y: y * height })));
  const [radians, right, down] = [(degrees * Math.PI) / 180, shift.x * width, shift.y * height];
  return {
    toJoined(point) {
      if (!isMoved(point)) return point;
      const { x, y } = rotatePoint(point, radians);
      return { x: x + right, y: y + down };
    },
    toUpload: (point) =>
      isMoved(point) ? rotatePoint({ x: point.x - right, y: point.y - down }, -radians) : point,
  };
}

/** Each join acts on what the ones before it have made. */
export function moverOf(joins: Join[], upload: Size): Mover {
  const movers = joins.map((join) => moverOfOne(join, upload));
  return {
    toJoined: (point) => movers.reduce((moved, mover) => mover.toJoined(moved), point),
    toUpload: (point) => movers.reduceRight((moved, mover) => mover.toUpload(moved), point),
  };
}

/** Of an upload's joins, those whose tears run through this cut. */
export function joinsIn(cut: Quad, joins: Join[] = []): Join[] {
  return joins.filter(({ seam }) => contains(cut, seam[Math.floor(seam.length / 2)]));
}

export function movedCut(cut: Quad, move: Mover["toJoined"], { width, height }: Size): Quad {
  return mapQuad(cut, (corner) => {
    const { x, y } = move({ x: corner.x * width, y: corner.y * height });
    return { x: x / width, y: y / height };
  });
}

/** A cut runs round all the pieces as they lie. This is where its corners go once they are joined. */
export function joinedCut(cut: Quad, joins: Join[], upload: Size): Quad {
  return joins.length === 0 ? cut : movedCut(cut, moverOf(joins, upload).toJoined, upload);
}
