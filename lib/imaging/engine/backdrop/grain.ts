import { createHash } from "node:crypto";
import { fieldOf } from "@/lib/imaging/pixels/fields";

/** It repeats too seldom, and is too faint, for a pattern to show. */
const SIDE = 509;

/** A square of specks that repeats, so that tiles which overlap get the same. */
export type Grain = Float32Array;

/** `level` is the deviation. Each speck runs into its neighbours, as a film's do. */
export function grainOf(level: number): Grain {
  const area = SIDE * SIDE;
  const draws = createHash("shake128", { outputLength: area }).digest();
  const near = [0, 0, 1, SIDE, SIDE + 1];
  const deviation = 255 * Math.sqrt(7 / 12);
  return fieldOf({ width: SIDE, height: SIDE }, (at) => {
    let total = 0;
    for (const step of near) total += draws[(at + step) % area] - 127.5;
    return (level * total) / deviation;
  }).values;
}

export function grainRow(grain: Grain, left: number, y: number, row: Float32Array): void {
  const start = (y % SIDE) * SIDE;
  for (let x = 0; x < row.length; x++) row[x] = grain[start + ((left + x) % SIDE)];
}
