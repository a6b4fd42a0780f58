import { clamp } from "@/lib/domain/numbers";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import type { Face } from "./locate-faces";

/** A face whose middle lies on the line about which it is most alike. */
export interface AlignedFace extends Face {
  /** Of that line, in radians clockwise from upright. */
  tilt: number;
}

// training/heirloom/tasks/mirrors.py follows this, as agrees-with-training.test.ts checks.
// Lengths are in eye gaps.
const SAMPLE_SIDE = 40;
const REACH = 0.85;
const SHIFTS = Array.from({ length: 25 }, (_, at) => (at - 12) * 0.025);
const TILTS = Array.from({ length: 13 }, (_, at) => (at - 6) * 0.05);
/** Light from one side is evened out over this many samples each way. */
const SHADING_REACH = 5;

/** The photo's x and y of a point that lies `across` and `down` from the middle, in eye gaps. */
export function pointOn({ x, y, eyeGap, tilt }: AlignedFace, across: number, down: number) {
  const [cos, sin] = [Math.cos(tilt) * eyeGap, Math.sin(tilt) * eyeGap];
  return [x + across * cos - down * sin, y + across * sin + down * cos] as const;
}

/** One row of the face, without its shading; NaN where it is damaged. */
function featuresAlong(photo: Raster, damage: Raster, face: AlignedFace, down: number): number[] {
  const levels = Array.from({ length: SAMPLE_SIDE }, (_, at) => {
    const [x, y] = pointOn(face, ((2 * at + 1) / SAMPLE_SIDE - 1) * REACH, down);
    const column = clamp(Math.round(x), 0, photo.width - 1);
    const index = clamp(Math.round(y), 0, photo.height - 1) * photo.width + column;
    return damage.data[index] ? NaN : lumaAt(photo.data, index * 3);
  });
  return levels.map((level, at) => {
    let [sum, count] = [0, 0];
    for (let near = at - SHADING_REACH; near <= at + SHADING_REACH; near++) {
      if (!(levels[near] >= 0)) continue;
      sum += levels[near];
      count++;
    }
    return level - sum / count;
  });
}

function unlikeness(photo: Raster, damage: Raster, face: AlignedFace): number {
  let [apart, energy] = [1, 1];
  for (let down = -REACH; down < REACH; down += (2 * REACH) / SAMPLE_SIDE) {
    const row = featuresAlong(photo, damage, face, down);
    for (let at = 0; at < SAMPLE_SIDE / 2; at++) {
      const [left, right] = [row[at], row[SAMPLE_SIDE - 1 - at]];
      if (Number.isNaN(left + right)) continue;
      apart += (left - right) ** 2;
      energy += left ** 2 + right ** 2;
    }
  }
  return apart / energy;
}

/** Damaged pixels have no say in where the axis lies. */
export function alignFace(photo: Raster, damage: Raster, face: Face): AlignedFace {
  const tries = SHIFTS.flatMap((shift) =>
    TILTS.map((tilt) => ({ ...face, x: face.x + shift * face.eyeGap, tilt })),
  );
  const scores = tries.map((tried) => unlikeness(photo, damage, tried));
  return tries[scores.indexOf(Math.min(...scores))];
}
