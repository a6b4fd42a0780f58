import type { Point } from "@/lib/domain/prepare/geometry";
import { convexHull } from "./hull";
import { boxBlur, emptyPlane, type Plane } from "./planes";

/** As a share of the picture. Smaller patches are dust or writing. */
const MIN_BLOB_AREA = 0.003;
const MAX_BLOBS = 30;

/** Clears the patch that holds `start`, and returns its area and the ends of its rows. */
function takePatch(
  mask: Uint8Array,
  width: number,
  start: number,
): { area: number; ends: Point[] } {
  const rows = new Map<number, { left: number; right: number }>();
  const pending = [start];
  let area = 0;
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (!mask[at]) continue;
    const y = Math.floor(at / width);
    let [from, to] = [at, at + 1];
    while (from > y * width && mask[from - 1]) from--;
    while (to < (y + 1) * width && mask[to]) to++;
    mask.fill(0, from, to);
    area += to - from;

    const { left = width, right = 0 } = rows.get(y) ?? {};
    rows.set(y, { left: Math.min(left, from - y * width), right: Math.max(right, to - y * width) });
    for (const shift of [-width, width]) {
      const [first, last] = [Math.max(0, from + shift), Math.min(mask.length, to + shift)];
      for (let next = first; next < last; next++) {
        if (mask[next] && (next === first || !mask[next - 1])) pending.push(next);
      }
    }
  }
  const ends = [...rows].flatMap(([y, { left, right }]) => [
    { x: left, y: y + 0.5 },
    { x: right, y: y + 0.5 },
  ]);
  return { area, ends };
}

/**
 * The convex hulls of the largest patches whose contrast is over `threshold`. A pixel counts when
 * the share `solidity` of its neighbours do, which drops specks and breaks thin bridges.
 */
export function findBlobs(contrast: Plane, threshold: number, solidity: number): Point[][] {
  const over = emptyPlane(contrast);
  const mask = new Uint8Array(over.values.length);
  for (let at = 0; at < mask.length; at++)
    over.values[at] = contrast.values[at] > threshold ? 1 : 0;
  const { values: share } = boxBlur(over, 2);
  for (let at = 0; at < mask.length; at++) mask[at] = share[at] > solidity ? 1 : 0;

  const patches = [];
  for (let at = mask.indexOf(1); at >= 0; at = mask.indexOf(1, at)) {
    const patch = takePatch(mask, contrast.width, at);
    if (patch.area >= MIN_BLOB_AREA * mask.length) patches.push(patch);
  }
  return patches
    .sort((first, second) => second.area - first.area)
    .slice(0, MAX_BLOBS)
    .map(({ ends }) => convexHull(ends))
    .filter((hull) => hull.length >= 4);
}
