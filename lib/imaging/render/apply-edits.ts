import { strokesWithout } from "@/lib/domain/studio/edits";
import { pasteRebuilt } from "@/lib/imaging/studio/hosted/paste-rebuilt";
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
  const later = rebuilt ? strokesWithout(strokes, rebuilt.strokes) : [];
  if (strokes.length > later.length)
    await applyStrokes(layers, strokesWithout(strokes, later), photo);
  if (rebuilt) await pasteRebuilt(layers.repaired, layers.damageMap, rebuilt);
  if (later.length > 0) await applyStrokes(layers, later, photo);
}
