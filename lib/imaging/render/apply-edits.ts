import { marksWithout, type Stroke } from "@/lib/domain/studio/edits";
import { PAINT, paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { passesOf } from "@/lib/domain/studio/stroke-passes";
import { mendGently, mendStrokes } from "@/lib/imaging/engine/fill/mend-strokes";
import type { Layers } from "@/lib/imaging/engine/repair-damage";
import { pasteGuide } from "@/lib/imaging/guide/paste-guide";
import { MARKED } from "@/lib/imaging/pixels/masks";
import { readMask, readPicture } from "@/lib/imaging/pixels/own-files";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { copyOver } from "@/lib/imaging/studio/copy/copy-over";
import { paintOverRepairs } from "./paint-repairs";
import { facesOf, readOriginal, type Recipe } from "./recipe";

/** Also what a later Keep stroke takes back, so that keeping one part repaints no other. */
async function mend(
  { repaired, damageMap }: Layers,
  strokes: Stroke[],
  recipe: Recipe,
): Promise<void> {
  if (strokes.length === 0) return;
  const faces = await facesOf(recipe, repaired);
  const maskUnder = (some: Stroke[]): Raster => {
    const data = paintStrokes(some, recipe.photo, repaired);
    for (let at = data.indexOf(PAINT.mend); at >= 0; at = data.indexOf(PAINT.mend, at))
      data[at] = MARKED;
    return { ...repaired, data };
  };
  const gentle = strokes.filter(({ isGentle }) => isGentle);
  const thorough = strokes.filter(({ isGentle }) => !isGentle);
  if (gentle.length > 0) await mendGently(repaired, maskUnder(gentle), faces, damageMap);
  await releaseMemory();
  if (thorough.length > 0) await mendStrokes(repaired, maskUnder(thorough), faces);
  await releaseMemory();
}

/** Brings the original back where Keep is the last of these strokes, and gives what they all paint. */
async function keep(
  { repaired, damageMap }: Layers,
  strokes: Stroke[],
  recipe: Recipe,
): Promise<Uint8Array> {
  const previewed = recipe.previewedMap && (await readMask(recipe.previewedMap));
  const paint = await paintOverRepairs(strokes, recipe.photo, damageMap, previewed);
  if (!paint.includes(PAINT.keep)) return paint;
  const original = await readOriginal(recipe, repaired);
  for (let index = 0; index < paint.length; index++) {
    if (paint[index] !== PAINT.keep) continue;
    for (let at = index * 3; at < index * 3 + 3; at++) repaired.data[at] = original.data[at];
  }
  return paint;
}

/** Changes the layers in place. Outside the strokes every pixel stays the engine's. */
export async function applyStrokes(
  layers: Layers,
  strokes: Stroke[],
  recipe: Recipe,
): Promise<void> {
  if (strokes.length === 0) return;
  await releaseMemory();
  for (const [number, { mends, copies }] of passesOf(strokes, recipe.photo).entries()) {
    await mend(layers, mends, recipe);
    // A source is copied as Keep leaves it, whenever that was painted, since its watermark goes by that.
    if (number === 0 && copies.length > 0)
      await keep(
        layers,
        recipe.edits.strokes.filter(({ brush }) => brush !== "copy"),
        recipe,
      );
    for (const copy of copies) {
      await releaseMemory();
      copyOver(layers.repaired, copy, recipe.photo);
    }
  }
  await releaseMemory();
  const [paint, map] = [await keep(layers, strokes, recipe), layers.damageMap.data];
  for (let index = 0; index < paint.length; index++) {
    if (paint[index]) map[index] = paint[index] === PAINT.keep ? 0 : MARKED;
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
