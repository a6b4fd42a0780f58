// Lowe's SIFT, without its turning: a generated picture keeps its photo's way up.
import type { Point } from "@/lib/domain/prepare/geometry";
import { longSideOf, withLongSide } from "@/lib/domain/size";
import { moved, rescaling } from "@/lib/imaging/pixels/affine";
import { bandOf, evenedOut, seenThrough } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf } from "@/lib/imaging/pixels/fields";

/** The long sides at which a picture is searched. Finer detail than the first is redrawn anyway. */
const SIDES = [384, 305, 242, 192, 152, 121];
/** In pixels of one search, for each keypoint that it may give. */
const AREA_PER_KEYPOINT = 300;
const [CELLS, CELL_SIDE, DIRECTIONS] = [4, 6, 8];
const HALF_WINDOW = (CELLS * CELL_SIDE) / 2;
/** So that one hard edge, such as a crack's, does not make the description. */
const STRONGEST_PART = 0.2;

export interface Keypoint extends Point {
  /** The picture's pixels to one of the search that found it. */
  scale: number;
  isBright: boolean;
  /** Of length 1. */
  description: Float32Array;
}

/** The middles of light and dark spots, strongest first. */
function spotsOf({ values, width, height }: Field): number[] {
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const spots = [];
  for (let y = CELL_SIDE; y < height - CELL_SIDE; y++) {
    for (let at = y * width + CELL_SIDE; at < (y + 1) * width - CELL_SIDE; at++) {
      if (around.every((step) => values[at] * (values[at] - values[at + step]) > 0)) spots.push(at);
    }
  }
  spots.sort((first, second) => Math.abs(values[second]) - Math.abs(values[first]));
  return spots.slice(0, values.length / AREA_PER_KEYPOINT);
}

function slopesOf(detail: Field): { steepness: Field; direction: Field } {
  const { values, width } = detail;
  const rise = (at: number, step: number) => values[at + step] - values[at - step] || 0;
  return {
    steepness: fieldOf(detail, (at) => Math.sqrt(rise(at, 1) ** 2 + rise(at, width) ** 2)),
    direction: fieldOf(
      detail,
      (at) => DIRECTIONS * (Math.atan2(rise(at, width), rise(at, 1)) / (2 * Math.PI) + 1),
    ),
  };
}

function ofLengthOne(parts: Float32Array): Float32Array {
  const length = Math.sqrt(parts.reduce((total, part) => total + part * part, 0)) || 1;
  return parts.map((part) => part / length);
}

function describe({ x, y }: Point, slopes: ReturnType<typeof slopesOf>): Float32Array {
  const { values: steepness, width, height } = slopes.steepness;
  const parts = new Float32Array(CELLS * CELLS * DIRECTIONS);
  const cellOf = (offset: number) => Math.floor((offset + HALF_WINDOW) / CELL_SIDE);
  const [left, right] = [Math.max(0, x - HALF_WINDOW), Math.min(width, x + HALF_WINDOW)];
  for (let row = Math.max(0, y - HALF_WINDOW); row < Math.min(height, y + HALF_WINDOW); row++) {
    for (let column = left; column < right; column++) {
      const cell = DIRECTIONS * (CELLS * cellOf(row - y) + cellOf(column - x));
      const direction = slopes.direction.values[row * width + column];
      const nearest = Math.floor(direction);
      const weight = steepness[row * width + column];
      parts[cell + (nearest % DIRECTIONS)] += weight * (1 - (direction - nearest));
      parts[cell + ((nearest + 1) % DIRECTIONS)] += weight * (direction - nearest);
    }
  }
  return ofLengthOne(ofLengthOne(parts).map((part) => Math.min(part, STRONGEST_PART)));
}

export function keypointsOf(brightness: Field): Keypoint[] {
  const finest = withLongSide(brightness, SIDES[0]);
  const reduced = seenThrough(brightness, rescaling(finest, brightness), finest);
  return SIDES.flatMap((side) => {
    const size = withLongSide(brightness, side);
    const toPicture = rescaling(size, brightness);
    const detail = evenedOut(
      bandOf(seenThrough(reduced, rescaling(size, finest), size), 1, 10),
      12,
      3,
    );
    const [spots, slopes] = [bandOf(detail, 1.4, 2.4), slopesOf(detail)];
    return spotsOf(spots).map((at) => {
      const place = { x: at % size.width, y: Math.floor(at / size.width) };
      return {
        ...moved(place, toPicture),
        scale: longSideOf(brightness) / side,
        isBright: spots.values[at] > 0,
        description: describe(place, slopes),
      };
    });
  });
}
