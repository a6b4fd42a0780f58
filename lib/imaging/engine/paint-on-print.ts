import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { WHOLE_CROP } from "@/lib/domain/studio/adjustments";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { forEachMarked, touchedBy } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { type Box, inPixels, readBox } from "@/lib/imaging/pixels/tiles";

export interface Painted {
  /** Where the print lies, in shares of the picture's sides. */
  print?: Box;
  /** In the pixels of `photo`. */
  strokes: Stroke[];
  photo: Size;
  /** Masks of the whole photo, of any size: repairs that she took back, and a pasted repair. */
  takenBack?: Raster;
  pasted?: Raster;
}

/** What she has done to each pixel of the print's view. A pasted part counts as mended. */
export async function paintOnPrint(
  { print = WHOLE_CROP, strokes, photo, takenBack, pasted }: Painted,
  view: Size,
): Promise<Uint8Array> {
  const box = inPixels(print, photo);
  const moved = strokes.map((stroke): Stroke => {
    return { ...stroke, points: stroke.points.map(([x, y]) => [x - box.left, y - box.top]) };
  });
  const paint = paintStrokes(moved, box, view);
  const onView = (mask: Raster) => touchedBy(readBox(mask, inPixels(print, mask)), view);
  if (pasted) forEachMarked(await onView(pasted), (at) => (paint[at] ||= PAINT.mend));
  if (takenBack) forEachMarked(await onView(takenBack), (at) => (paint[at] = PAINT.keep));
  return paint;
}
