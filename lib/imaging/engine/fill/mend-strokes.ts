import { MARKED } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { Face } from "../faces/face";
import { fillDamage } from "./fill-damage";

/** A stroke is wider than its flaw. At this certainty the filler keeps what is sound under it. */
const BRUSH_CERTAINTY = 104;

/**
 * Repaints the flaws under a mask, in place, and uses the mask up. A stroke over an earlier repair rejects it, so what
 * lies in `repaired` is painted anew.
 */
export async function mendStrokes(
  picture: Raster,
  strokes: Raster,
  faces: Face[],
  repaired?: Raster,
): Promise<void> {
  const { data } = strokes;
  for (let index = 0; index < data.length; index++) {
    if (data[index]) data[index] = repaired?.data[index] ? MARKED : BRUSH_CERTAINTY;
  }
  await fillDamage(picture, strokes, { faces });
}
