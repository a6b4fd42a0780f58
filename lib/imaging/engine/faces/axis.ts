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

/** Fills `levels` with one row of the face; NaN where it is damaged. */
function readRow(
  photo: Raster,
  damage: Raster,
  face: AlignedFace,
  down: number,
  levels: Float64Array,
): void {
  const [cos, sin] = [Math.cos(face.tilt) * face.eyeGap, Math.sin(face.tilt) * face.eyeGap];
  for (let at = 0; at < SAMPLE_SIDE; at++) {
    const across = ((2 * at + 1) / SAMPLE_SIDE - 1) * REACH;
    const column = clamp(Math.round(face.x + across * cos - down * sin), 0, photo.width - 1);
    const row = clamp(Math.round(face.y + across * sin + down * cos), 0, photo.height - 1);
    const index = row * photo.width + column;
    levels[at] = damage.data[index] ? NaN : lumaAt(photo.data, index * 3);
  }
}

function withoutShading(levels: Float64Array, at: number): number {
  let sum = 0;
  let count = 0;
  const last = Math.min(at + SHADING_REACH, SAMPLE_SIDE - 1);
  for (let near = Math.max(at - SHADING_REACH, 0); near <= last; near++) {
    if (Number.isNaN(levels[near])) continue;
    sum += levels[near];
    count++;
  }
  return levels[at] - sum / count;
}

function unlikeness(photo: Raster, damage: Raster, face: AlignedFace): number {
  const levels = new Float64Array(SAMPLE_SIDE);
  let [apart, energy] = [1, 1];
  for (let down = -REACH; down < REACH; down += (2 * REACH) / SAMPLE_SIDE) {
    readRow(photo, damage, face, down, levels);
    for (let at = 0; at < SAMPLE_SIDE / 2; at++) {
      const left = withoutShading(levels, at);
      const right = withoutShading(levels, SAMPLE_SIDE - 1 - at);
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
