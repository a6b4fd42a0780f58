import { marksWithout } from "@/lib/domain/studio/edits";
import { pasteGuide } from "@/lib/imaging/guide/paste-guide";
import { readMask, readPicture } from "@/lib/imaging/pixels/own-files";
import { applyStrokes, type Layers } from "./apply-strokes";
import type { Recipe } from "./recipe";

/**
 * Changes option1 and its damage map in place, in the order in which the customer worked: the
 * strokes that marked what to rebuild, the rebuilt parts, and then the strokes made since.
 */
export async function applyEdits(
  layers: Layers,
  { strokes, rebuilt, photo }: Recipe,
): Promise<void> {
  const later = rebuilt ? marksWithout(strokes, rebuilt.strokes) : [];
  if (strokes.length > later.length)
    await applyStrokes(layers, marksWithout(strokes, later), photo);
  if (rebuilt)
    await pasteGuide(layers, {
      picture: await readPicture(rebuilt.picture),
      area: await readMask(rebuilt.area),
    });
  if (later.length > 0) await applyStrokes(layers, later, photo);
}
