import { marksWithout, type Stroke } from "@/lib/domain/studio/edits";
import { PAINT } from "@/lib/domain/studio/paint-strokes";
import { passesOf } from "@/lib/domain/studio/stroke-passes";
import type { Development } from "@/lib/imaging/engine/develop";
import { mendUnder } from "@/lib/imaging/engine/fill/mend-under";
import type { Layers } from "@/lib/imaging/engine/repair-damage";
import { MARKED, maskWithout, resizeMask } from "@/lib/imaging/pixels/masks";
import { readMask, readPicture } from "@/lib/imaging/pixels/own-files";
import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { copyOver } from "@/lib/imaging/studio/copy/copy-over";
import { paintOverRepairs } from "./paint-repairs";
import { pasteRepair } from "./paste-repair";
import { facesOf, readOriginal, type Recipe, sizeAt } from "./recipe";
import { beforeCopies } from "./take-back";

/** Brings the original back where Keep is the last of these strokes, and gives what they all paint. */
async function keep(
  { repaired, damageMap }: Layers,
  strokes: Stroke[],
  recipe: Recipe,
  previewed?: Raster,
): Promise<Uint8Array> {
  const paint = await paintOverRepairs(strokes, recipe.photo, damageMap, previewed);
  if (!paint.includes(PAINT.keep)) return paint;
  const original = await readOriginal(recipe, repaired);
  for (let index = 0; index < paint.length; index++) {
    if (paint[index] !== PAINT.keep) continue;
    for (let at = index * 3; at < index * 3 + 3; at++) repaired.data[at] = original.data[at];
  }
  return paint;
}

/**
 * Changes the layers in place. Outside the strokes every pixel stays the engine's. `applied` are
 * the strokes that the layers already show.
 */
async function applyStrokes(
  layers: Layers,
  strokes: Stroke[],
  recipe: Recipe,
  applied: Stroke[] = [],
): Promise<void> {
  if (strokes.length === 0) return;
  await releaseMemory();
  const previewed = recipe.previewedMap && (await readMask(recipe.previewedMap));
  // Their repairs have left the damage map, so a second time they would find others.
  const spent = applied.filter(({ isWholeRepair }) => isWholeRepair);
  for (const [number, { mends, copies }] of passesOf(strokes, recipe.photo).entries()) {
    // Also what a later Keep stroke takes back, so that keeping one part repaints no other.
    const faces = mends.length > 0 ? await facesOf(recipe, layers.repaired) : [];
    await mendUnder(layers.repaired, mends, {
      photo: recipe.photo,
      faces,
      repairs: layers.damageMap,
    });
    // A source is copied as Keep leaves it, whenever that was painted, since its watermark goes by that.
    if (number === 0 && copies.length > 0) {
      const all = marksWithout(recipe.edits.strokes, spent);
      const others = all.filter(({ brush }) => brush !== "copy");
      const uncopied =
        previewed && (await beforeCopies(previewed, all, recipe.photo, layers.damageMap));
      await keep(layers, others, recipe, uncopied);
    }
    for (const copy of copies) {
      await releaseMemory();
      copyOver(layers.repaired, copy, recipe.photo);
    }
  }
  await releaseMemory();
  const [paint, map] = [await keep(layers, strokes, recipe, previewed), layers.damageMap.data];
  for (let index = 0; index < paint.length; index++) {
    if (paint[index]) map[index] = paint[index] === PAINT.keep ? 0 : MARKED;
  }
}

/**
 * Changes the layers in place, in the order in which the customer worked: the strokes under a
 * pasted repair, that repair, and then the strokes made since. Gives what the later steps
 * cannot tell from the strokes.
 */
export async function applyEdits(
  layers: Layers,
  recipe: Recipe,
): Promise<Pick<Development, "takenBack" | "pasted">> {
  const { edits, pastedRepair } = recipe;
  const size = sizeAt("preview", recipe.photo);
  const repairsNow = async () => copyRaster(await resizeMask(layers.damageMap, size));
  const takesBack = edits.strokes.some(({ isWholeRepair }) => isWholeRepair);
  const repairs = takesBack ? await repairsNow() : undefined;

  const later = pastedRepair ? marksWithout(edits.strokes, pastedRepair.strokes) : [];
  const earlier = marksWithout(edits.strokes, later);
  await applyStrokes(layers, earlier, recipe);
  const pasted = pastedRepair && (await readMask(pastedRepair.area));
  if (pasted)
    await pasteRepair(layers, { picture: await readPicture(pastedRepair.picture), area: pasted });
  await applyStrokes(layers, later, recipe, earlier);
  return { takenBack: repairs && maskWithout(repairs, await repairsNow()), pasted };
}
