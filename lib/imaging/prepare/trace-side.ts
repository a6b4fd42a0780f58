import { distance, type Point } from "@/lib/domain/prepare/geometry";
import { type CrossingReader, readBoundary } from "./crossings";
import { type Scene } from "./scene";
import { mean } from "./statistics";

export interface Side {
  from: Point;
  to: Point;
  /** The share of its length along which a photo visibly ends and the background begins. */
  support: number;
}

/** In pixels: how far a side may move, and by how much more at one end than at the other. */
export interface Reach {
  inward: number;
  outward: number;
  tilt: number;
}

const STATIONS = 40;

function read(values: Float32Array, position: number): number {
  const before = Math.floor(position);
  if (before < 0 || before + 1 >= values.length) return 0;
  return values[before] + (values[before + 1] - values[before]) * (position - before);
}

/** Moves one side of a clockwise outline onto the best straight edge within reach. */
export function traceSide(
  scene: Scene,
  from: Point,
  to: Point,
  reach: Reach,
  readCrossing: CrossingReader = readBoundary,
): Side {
  const length = distance(from, to);
  const out = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const pointAt = (share: number, offset: number): Point => ({
    x: from.x + share * (to.x - from.x) + (offset - reach.inward) * out.x,
    y: from.y + share * (to.y - from.y) + (offset - reach.inward) * out.y,
  });
  const depth = Math.ceil(reach.inward + reach.outward) + 2;
  const shares = Array.from({ length: STATIONS }, (_, at) => (at + 1) / (STATIONS + 1));
  const crossings = shares.map((share) => readCrossing(scene, pointAt(share, 0), out, depth));

  let best = { offset: reach.inward, tilt: 0, total: 0 };
  const consider = (offset: number, tilt: number): void => {
    let total = 0;
    for (let at = 0; at < STATIONS; at++) {
      total += read(crossings[at].strength, offset + tilt * (shares[at] - 0.5));
    }
    // Where nothing can be seen, the side stays where it was.
    total -= 0.02 * Math.abs(offset - reach.inward);
    if (total > best.total) best = { offset, tilt, total };
  };
  const widestTilt = 2 * Math.floor(reach.tilt / 2);
  for (let tilt = -widestTilt; tilt <= widestTilt; tilt += 2) {
    for (let offset = 0; offset < depth; offset++) consider(offset, tilt);
  }
  const rough = best;
  for (const tilt of reach.tilt ? [-1.5, -1, -0.5, 0, 0.5, 1, 1.5] : [0]) {
    for (const offset of [-0.5, -0.25, 0, 0.25, 0.5])
      consider(rough.offset + offset, rough.tilt + tilt);
  }

  const offsetAt = (share: number): number => best.offset + best.tilt * (share - 0.5);
  return {
    from: pointAt(0, offsetAt(0)),
    to: pointAt(1, offsetAt(1)),
    support: mean(crossings.map(({ support }, at) => read(support, offsetAt(shares[at])))),
  };
}
