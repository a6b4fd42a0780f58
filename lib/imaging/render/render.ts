import { strokesOnTry } from "@/lib/domain/studio/edits";
import { develop, type Development } from "@/lib/imaging/engine/develop";
import type { OnProgress } from "@/lib/imaging/engine/progress";
import { encodePng, type Raster } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { openSource, type PhotoSource } from "@/lib/imaging/source";
import { applyEdits } from "./apply-edits";
import { FileWriter, type OnFile, type OutputFormat } from "./file-writer";
import {
  encodePatches,
  type Patches,
  readLayers,
  type RebuiltRecipe,
  type Recipe,
  sizeAt,
} from "./recipe";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import { renderRebuilt } from "@/lib/imaging/rebuild/render-rebuilt";

export interface Listeners {
  onProgress: OnProgress;
  onFile: OnFile;
}

export interface Rendering {
  /** A PNG. Only a preview's is kept. */
  damageMap?: Uint8Array;
  /** Mended at full size just now. Once they are stored, every later version has the same. */
  newPatches?: Patches;
}

/** Apart from the rest, so that the damage map's pixels are freed before the next steps need room. */
async function mend(
  recipe: Recipe,
  onProgress: OnProgress,
): Promise<[Raster, Development, Rendering]> {
  const layers = await readLayers(recipe);
  await releaseMemory();
  const newPatches = "certainty" in recipe.repair ? await encodePatches(layers) : undefined;
  onProgress(0);
  const edited = await applyEdits(layers, recipe);
  const damageMap = recipe.quality === "preview" ? await encodePng(layers.damageMap) : undefined;
  return [layers.repaired, { ...recipe, ...edited }, { damageMap, newPatches }];
}

async function writeRebuilt(
  { rebuild, edits, quality }: RebuiltRecipe,
  writer: FileWriter,
): Promise<void> {
  if (!rebuild) return;
  const rebuilding = {
    changes: rebuild.changes,
    likeness: edits.likeness,
    strokes: strokesOnTry(edits, rebuild.id),
  };
  await writer.write(
    ["rebuilt"],
    await renderRebuilt(await readPicture(rebuild.canvas), rebuilding, quality),
  );
}

function writerFor(
  { quality, photo, edits }: RebuiltRecipe,
  formats: readonly OutputFormat[],
  onFile: OnFile,
): FileWriter {
  return new FileWriter(sizeAt(quality, photo), formats, onFile, edits);
}

/** Every option of a version, as a preview or at full size. */
export async function render(
  { recipe, formats }: { recipe: Recipe; formats: readonly OutputFormat[] },
  { onProgress, onFile }: Listeners,
): Promise<Rendering> {
  const writer = writerFor(recipe, formats, onFile);
  // First, since whoever has it has most likely bought the photo for it.
  await writeRebuilt(recipe, writer);
  const [picture, development, rendering] = await mend(recipe, onProgress);
  await develop(picture, development, recipe.quality, writer.write, onProgress);
  await writer.finish();
  return rendering;
}

/** For a version whose other options are stored already. */
export async function renderOnlyRebuilt(
  { recipe, formats }: { recipe: RebuiltRecipe; formats: readonly OutputFormat[] },
  { onFile }: Listeners,
): Promise<void> {
  const writer = writerFor(recipe, formats, onFile);
  await writeRebuilt(recipe, writer);
  await writer.finish();
}

/** An artist's file needs only to be encoded. */
export async function renderProof(
  { source, formats }: { source: PhotoSource; formats: readonly OutputFormat[] },
  { onFile }: Listeners,
): Promise<void> {
  const picture = await openSource(source);
  const writer = new FileWriter(picture, formats, onFile);
  await writer.write(["human"], picture);
  await writer.finish();
}
