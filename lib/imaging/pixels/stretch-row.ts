import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";

/** Fills `row` from a small plane, at height `y` and from `left` onwards in steps of `step`. */
export function stretchRow(
  { data, width, height }: Size & { data: ArrayLike<number> },
  y: number,
  left: number,
  step: number,
  row: Float32Array,
): void {
  const place = clamp(y, 0, height - 1);
  const [above, below, share] = [Math.floor(place) * width, Math.ceil(place) * width, place % 1];
  const levelAt = (x: number): number =>
    data[above + x] + share * (data[below + x] - data[above + x]);
  let [column, level, rise] = [-1, 0, 0];
  for (let at = 0; at < row.length; at++) {
    const x = Math.min(Math.max(left + at * step, 0), width - 1);
    if (x >= column + 1) {
      column = Math.floor(x);
      level = levelAt(column);
      rise = levelAt(Math.min(column + 1, width - 1)) - level;
    }
    row[at] = level + (x - column) * rise;
  }
}
