import { fitWithin, longSideOf } from "@/lib/domain/size";
import { findScreen } from "@/lib/imaging/engine/descreen/find-screen";
import type { Wave } from "@/lib/imaging/engine/descreen/powers";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { type Isolated, isolatePrints } from "@/lib/imaging/engine/layout/isolate-print";
import { outlinePrints } from "@/lib/imaging/engine/layout/outline-prints";
import { type Layout, readLayout } from "@/lib/imaging/engine/layout/read-layout";
import { forEachMarked, MARKED, markedShare } from "@/lib/imaging/pixels/masks";
import { blankRaster, copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { inPixels, inShares, writeCore } from "@/lib/imaging/pixels/tiles";
import { type Look, lookAt } from "./look-at";
import type { Repair } from "./repair-damage";

/** What is judged: the print alone, so that a lid, a mount or a table never changes the result. */
export interface Subject {
  picture: Raster;
  /** Null when that is the whole scan. */
  isolated: Isolated | null;
  /** The paper's own pattern, which the detector must not take for damage. */
  screen: Wave[];
  look: Look;
  layout: Layout;
}

async function study(picture: Raster, isolated: Isolated | null): Promise<Subject> {
  const screen = findScreen(picture);
  const look = await lookAt(removeScreen(picture, screen));
  return { picture, isolated, screen, look, layout: await readLayout(look) };
}

export async function studyScan(scan: Raster): Promise<Subject> {
  const whole = await study(scan, null);
  // From the pixels alone, a pale sky or a plain backdrop can pass for a lid.
  if (!whole.look.description) return whole;
  const isolated = isolatePrints(scan, outlinePrints(scan, whole.layout.inside));
  return isolated ? study(isolated.picture, isolated) : whole;
}

/** Lays a repair of the subject back into a copy of the scan. */
export async function putBack(
  scan: Raster,
  { isolated }: Subject,
  repair: Repair,
): Promise<Repair> {
  if (!isolated) return repair;
  const { box, outside } = isolated;
  const [repaired, damageMap] = [copyRaster(scan), blankRaster(scan, 1)];
  forEachMarked(repair.damageMap, (index) => {
    if (outside.data[index]) return;
    const to =
      (box.top + Math.floor(index / box.width)) * scan.width + box.left + (index % box.width);
    damageMap.data[to] = MARKED;
    for (let channel = 0; channel < 3; channel++)
      repaired.data[to * 3 + channel] = repair.repaired.data[index * 3 + channel];
  });
  const onScan = ([x, y]: number[]) => [
    (box.left + x * box.width) / scan.width,
    (box.top + y * box.height) / scan.height,
  ];
  const suggestions = repair.report.suggestions?.map((each) => ({
    ...each,
    outline: each.outline.map(onScan),
  }));
  const share = markedShare(damageMap);
  const chance = blankRaster(fitWithin(scan, longSideOf(repair.chance)), 1);
  const place = inPixels(inShares(box, scan), chance);
  writeCore(chance, await resize(repair.chance, place, "linear"), { core: place, window: place });
  return {
    repaired,
    damageMap,
    chance,
    report: { ...repair.report, suggestions, repair: { ...repair.report.repair, share } },
  };
}
