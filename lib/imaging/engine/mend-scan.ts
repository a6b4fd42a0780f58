import type { Cut } from "@/lib/domain/prepare/cuts";
import { forEachMarked, MARKED, maskAbove, resizeMask } from "@/lib/imaging/pixels/masks";
import { blankRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { type Face, facesOn } from "./faces/face";
import { fillDamage } from "./fill/fill-damage";
import { isolatePrints, locatePrints, type PrintPlace } from "./layout/isolate-print";
import type { Layers } from "./repair-damage";

/** With the plane of certainties, all that is needed to make a preview's repair again at full size. */
export interface Mending {
  outlines: Cut[];
  /** In the pixels of that plane. */
  faces: Face[];
}

/** Lays a repair of the prints alone, of any size, into the scan, in place. */
export async function putBack(
  scan: Raster,
  { box, outside }: PrintPlace,
  prints: Layers,
): Promise<Layers> {
  const repaired = await resize(prints.repaired, box);
  const damageMap = blankRaster(scan, 1);
  forEachMarked(await resizeMask(prints.damageMap, box), (index) => {
    if (outside.data[index]) return;
    const to =
      (box.top + Math.floor(index / box.width)) * scan.width + box.left + (index % box.width);
    damageMap.data[to] = MARKED;
    for (let channel = 0; channel < 3; channel++)
      scan.data[to * 3 + channel] = repaired.data[index * 3 + channel];
  });
  return { repaired: scan, damageMap };
}

/** Mends the full-size scan, in place, where and as surely as its preview was mended. */
export async function mendScan(
  scan: Raster,
  certainty: Raster,
  { outlines, faces }: Mending,
): Promise<Layers> {
  const place = locatePrints(scan, outlines);
  const repaired = place ? isolatePrints(scan, place) : scan;
  const damage = await resize(certainty, repaired, "linear");
  await fillDamage(repaired, damage, { faces: facesOn(repaired, faces, certainty) });
  await releaseMemory();
  const layers = { repaired, damageMap: maskAbove(damage, 1) };
  return place ? putBack(scan, place, layers) : layers;
}
