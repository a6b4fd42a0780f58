import type { Cut } from "@/lib/domain/prepare/cuts";
import type { Size } from "@/lib/domain/size";
import { findScreen } from "@/lib/imaging/engine/descreen/find-screen";
import type { Wave } from "@/lib/imaging/engine/descreen/powers";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { findFeederLines } from "@/lib/imaging/engine/detect/feeder-lines";
import { isolatePrints, locatePrints } from "@/lib/imaging/engine/layout/isolate-print";
import { outlinePrints } from "@/lib/imaging/engine/layout/outline-prints";
import { type Layout, readLayout } from "@/lib/imaging/engine/layout/read-layout";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { type Look, lookAt, PREVIEW_SIDE } from "./look-at";

/** What is judged: the print alone, so that a lid, a mount or a table never changes the result. */
export interface Subject {
  /** Reduced to a preview's size. */
  print: Raster;
  fullSize: Size;
  /** Empty when the print is the whole scan. */
  outlines: Cut[];
  /** The paper's own pattern, which the detector must not take for damage. */
  screen: Wave[];
  look: Look;
  layout: Layout;
}

async function study(picture: Raster, print: Raster, outlines: Cut[]): Promise<Subject> {
  const screen = findScreen(picture);
  const seen = await lookAt(removeScreen(print, screen, picture));
  const look = { ...seen, feederLines: findFeederLines(picture) };
  const fullSize = { width: picture.width, height: picture.height };
  return { print, fullSize, outlines, screen, look, layout: await readLayout(look) };
}

/** `reduced` is the scan at a preview's size. The full size only shows patterns and exact edges. */
export async function studyScan(scan: Raster, reduced: Raster): Promise<Subject> {
  const whole = await study(scan, reduced, []);
  // From the pixels alone, a pale sky or a plain backdrop can pass for a lid.
  if (!whole.look.description) return whole;
  const outlines = outlinePrints(scan, whole.layout);
  const place = locatePrints(scan, outlines);
  if (!place) return whole;
  const prints = isolatePrints(scan, place);
  return study(prints, await shrinkTo(prints, PREVIEW_SIDE), outlines);
}
