import { sum } from "@/lib/domain/numbers";
import type { Cut } from "@/lib/domain/prepare/cuts";
import { areaOf } from "@/lib/domain/prepare/geometry";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { medianOf } from "@/lib/imaging/pixels/measure";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { outlinePrints } from "./outline-prints";
import { readLayout } from "./read-layout";

const SHEET_PATCHES = 26;
/** From the pixels alone a sky can pass for a lid, so the prints must then cover less than this. */
const PLAIN_SURROUND = 0.75;
/** Of the scan. Where the usual photo is smaller, the model's view hardly shows the gaps between them. */
const SMALL_PHOTO = 0.025;
const CLOSER = 1.5;

/** The outlines of the photos on a scan. A pad of slides or a sleeve of film gets a closer look. */
export async function findOutlines(scan: Raster): Promise<Cut[]> {
  const look = await lookAt(scan, SHEET_PATCHES);
  const found = outlinePrints(scan, await readLayout(look));
  if (!look.description) return sum(found.map(areaOf)) < PLAIN_SURROUND ? found : [];
  if (found.length < 2 || medianOf(found.map(areaOf)) > SMALL_PHOTO) return found;

  const closeLook = await lookAt(look.small, CLOSER * SHEET_PATCHES);
  const closer = outlinePrints(scan, await readLayout(closeLook, CLOSER));
  return closer.length >= found.length ? closer : found;
}
