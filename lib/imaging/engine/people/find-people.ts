import { longSideOf } from "@/lib/domain/size";
import type { Layout } from "@/lib/imaging/engine/layout/read-layout";
import type { Look } from "@/lib/imaging/engine/look-at";
import { fieldOf, planeOf } from "@/lib/imaging/pixels/fields";
import { guidedBy } from "@/lib/imaging/pixels/guided-filter";
import { lumaAt, type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { regionChances } from "./regions";

const WORKING_SIDE = 320;
/** In levels. Grain and mottle are fainter, and must not shape an outline. */
const FAINTEST_EDGE = 12;

/**
 * The chance, from 0 to 255, that each pixel of `look.small` shows a person, or her hair, hat or
 * clothes. Null without DINOv2.
 */
export async function findPeople(look: Look, { regions }: Layout): Promise<Raster | null> {
  if (!regions) return null;
  const view = await shrinkTo(look.small, WORKING_SIDE);
  const brightness = fieldOf(view, (at) => lumaAt(view.data, 3 * at));
  const halfPatch = Math.ceil(longSideOf(view) / longSideOf(regions));
  const tight = guidedBy(
    regionChances("people", regions, view),
    brightness,
    halfPatch,
    FAINTEST_EDGE,
  );
  return resize(planeOf(tight), look.small, "linear");
}
