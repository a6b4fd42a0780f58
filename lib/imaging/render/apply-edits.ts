import { marksWithout, type Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { mendStrokes } from "@/lib/imaging/engine/fill/mend-strokes";
import type { Layers } from "@/lib/imaging/engine/repair-damage";
import { pasteGuide } from "@/lib/imaging/guide/paste-guide";
import { MARKED } from "@/lib/imaging/pixels/masks";
import { readMask, readPicture } from "@/lib/imaging/pixels/own-files";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { paintOverRepairs } from "./paint-repairs";
import { facesOf, readOriginal, type Recipe } from "./recipe";

/** Changes the layers in place. Outside the strokes every pixel stays the engine's. */
export async function applyStrokes(
  { repaired, damageMap }: Layers,
  strokes: Stroke[],
  recipe: Recipe,
): Promise<void> {
  if (strokes.length === 0) return;
  await releaseMemory();
  // Also what a later Keep stroke takes back, so that keeping one part repaints no other.
  const mends = strokes.filter(({ brush }) => brush === "mend");
  if (mends.length > 0)
    await mendStrokes(
      repaired,
      { ...repaired, data: paintStrokes(mends, recipe.photo, repaired) },
      await facesOf(recipe, repaired),
      damageMap,
    );

  await releaseMemory();
  const previewed = recipe.previewedMap && (await readMask(recipe.previewedMap));
  const paint = paintOverRepairs(strokes, recipe.photo, damageMap, previewed);
  const original = paint.includes(PAINT.keep) ? await readOriginal(recipe, repaired) : repaired;
  for (let index = 0; index < paint.length; index++) {
    if (paint[index] === PAINT.mend) damageMap.data[index] = MARKED;
    if (paint[index] !== PAINT.keep) continue;
    damageMap.data[index] = 0;
    for (let at = index * 3; at < index * 3 + 3; at++) repaired.data[at] = original.data[at];
  }
}

/**
 * Changes the layers in place, in the order in which the customer worked: the strokes that marked
 * what to rebuild, the rebuilt parts, and then the strokes made since.
 */
export async function applyEdits(layers: Layers, recipe: Recipe): Promise<void> {
  const { edits, rebuilt } = recipe;
  const later = rebuilt ? marksWithout(edits.strokes, rebuilt.strokes) : [];
  await applyStrokes(layers, marksWithout(edits.strokes, later), recipe);
  if (rebuilt)
    await pasteGuide(layers, {
      picture: await readPicture(rebuilt.picture),
      area: await readMask(rebuilt.area),
    });
  await applyStrokes(layers, later, recipe);
}
