import type { Cut } from "@/lib/domain/prepare/cuts";
import { areaOf, centreOf, contains, distance } from "@/lib/domain/prepare/geometry";
import { quantile } from "@/lib/imaging/pixels/measure";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";

/** A print's own border runs all round it, and so hardly moves its centre. */
const LOPSIDED = 0.07;
/** In levels, between the darker and the lighter tenth. */
const PLAIN = 16;
const GRID = 64;

/** Whether all that the looser outline adds is plain lid or page along one side. */
export function isBareStrip(scan: Raster, tight: Cut, loose: Cut): boolean {
  if (distance(centreOf(tight), centreOf(loose)) < LOPSIDED * Math.sqrt(areaOf(loose)))
    return false;
  const levels = Array.from({ length: GRID * GRID }, (_, at) => ({
    x: ((at % GRID) + 0.5) / GRID,
    y: (Math.floor(at / GRID) + 0.5) / GRID,
  }))
    .filter((point) => contains(loose, point) && !contains(tight, point))
    .map(({ x, y }) =>
      lumaAt(
        scan.data,
        (Math.floor(y * scan.height) * scan.width + Math.floor(x * scan.width)) * 3,
      ),
    )
    .sort((first, second) => first - second);
  return quantile(levels, 0.9) - quantile(levels, 0.1) < PLAIN;
}
