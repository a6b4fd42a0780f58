import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { MARKED } from "@/lib/imaging/engine/pixels/masks";
import { copyRaster } from "@/lib/imaging/engine/pixels/raster";
import { pasteRebuilt } from "./hosted/paste-rebuilt";
import { mend } from "./mend/mend";
import { maskWhere, type Picture, type Plane } from "./pixels";

/** The original and the engine's work on it, all of one size. */
export interface Layers {
  original: Picture;
  repaired: Picture;
  damageMap: Plane;
  /** A hosted model's picture, and the area that it was asked to fill. */
  rebuilt?: { picture: Picture; area: Plane };
}

/**
 * Makes option1 and its damage map from strokes that were painted on a photo of size `photo`.
 * Outside the strokes and the rebuilt area every pixel stays the engine's.
 */
export function applyRepairs(
  layers: Layers,
  strokes: Stroke[],
  photo: Size,
): { repaired: Picture; damageMap: Plane } {
  const paint = paintStrokes(strokes, photo, layers.repaired);
  // Also what a later Keep stroke takes back, so that keeping one part repaints no other.
  const mends = paintStrokes(
    strokes.filter(({ brush }) => brush === "mend"),
    photo,
    layers.repaired,
  );
  const repaired = mend(
    layers.repaired,
    maskWhere(layers.repaired, (index) => mends[index] === PAINT.mend),
  );

  const damageMap = copyRaster(layers.damageMap);
  for (let index = 0; index < paint.length; index++) {
    if (paint[index] === PAINT.mend) damageMap.data[index] = MARKED;
    if (paint[index] !== PAINT.keep) continue;
    damageMap.data[index] = 0;
    for (let at = index * 3; at < index * 3 + 3; at++) repaired.data[at] = layers.original.data[at];
  }

  if (layers.rebuilt) pasteRebuilt(repaired, damageMap, layers.rebuilt);
  return { repaired, damageMap };
}
