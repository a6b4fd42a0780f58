import { getDb } from "@/db/client";
import type { PhotoRow, VersionRow } from "@/db/schema";
import { isAdjusted } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { checkSoldFile } from "@/lib/imaging/render/check-sold-files";
import type { OutputFormat, RenderedFile } from "@/lib/imaging/render/file-writer";
import { inThread, makeRoomFor, type TaskOptions } from "@/lib/imaging/threads/in-thread";
import { getStorage, readStored } from "@/lib/providers/storage";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { findPhoto } from "@/lib/use-cases/photos/find-photo";
import {
  countingCrashes,
  KEEPS_CRASHING,
  MAX_CRASHES,
} from "@/lib/use-cases/results/records/crashes";
import { fullSizeBytesOf, hasRoomForFiles } from "@/lib/use-cases/results/records/full-size-room";
import {
  noteFullSizeError,
  noteFullSizeFailed,
  noteFullSizeStored,
} from "@/lib/use-cases/results/records/owed-files";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { dropIfNeverBought } from "@/lib/use-cases/results/records/unbought-files";
import { versionOfJob } from "@/lib/use-cases/results/records/version-jobs";
import type { TouchUp } from "./find-touch-up";
import { storePatches } from "./groundwork";
import { readProof } from "./read-proof";
import { baseOf, readRebuiltRecipe, readRecipe } from "./read-recipe";
import { reuseFullSizes } from "./reuse-options";
import { putAdjusted, putCopy } from "./store-previews";

const NO_ROOM = "There is not enough disk space for the full-size files.";

/** Renders a version at full size, by the same steps and from the same groundwork as its previews. */
export async function renderFullSize(
  photo: PhotoRow,
  made: VersionRow,
  formats: OutputFormat[],
  { skipsRebuilt, ...options }: TaskOptions & { skipsRebuilt?: boolean },
): Promise<void> {
  await makeRoomFor(photo);
  if (photo.mode === "human")
    return inThread(
      "job",
      "renderProof",
      { source: await readProof(baseOf(made)), formats },
      options,
    );
  const recipe = await readRecipe(photo, made, "full");
  if (skipsRebuilt) recipe.rebuild = undefined;
  const { newPatches } = await inThread("job", "render", { recipe, formats }, options);
  if (newPatches) await storePatches(baseOf(made), newPatches);
}

/** Every file that is rendered for sale passes through here. */
async function storeFile(
  made: VersionRow,
  { options, format, bytes, size }: RenderedFile,
): Promise<void> {
  const shelf = { id: made.restorationId, version: made.version, options };
  if (format === "web") await putAdjusted(shelf, "web.jpg", bytes, made.edits ?? NO_EDITS);
  else if (format === "unadjusted") await putCopy(shelf, "unadjusted.jpg", bytes);
  else {
    const preview = await readStored(resultKey(shelf, options[0], "thumb.jpg"));
    await checkSoldFile({ bytes, format }, preview, size);
    for (const option of options) {
      // Of earlier files, and of the copies that sending one leaves behind.
      await releaseMemory();
      await getStorage().put(resultKey(shelf, option, `full.${format}`), bytes);
    }
  }
}

function checkRoomFor(photo: PhotoRow): void {
  if (!hasRoomForFiles(fullSizeBytesOf(photo))) throw new Error(NO_ROOM);
}

function formatsOf({ edits }: VersionRow): OutputFormat[] {
  const formats: OutputFormat[] = ["jpg", "png", "web"];
  // Close-ups are placed on the whole photo.
  if (isAdjusted(edits ?? NO_EDITS)) formats.push("unadjusted");
  return formats;
}

/** Each file is stored as soon as it is made, and the sharper web copies replace the previews. */
function storingFiles(made: VersionRow, signal?: AbortSignal): TaskOptions {
  return { signal, onFile: (file) => storeFile(made, file).finally(releaseMemory) };
}

async function storeFullSize(photo: PhotoRow, made: VersionRow): Promise<void> {
  checkRoomFor(photo);
  await renderFullSize(photo, made, formatsOf(made), storingFiles(made));
}

/** For a bought photo, whose earlier full sizes may serve again. */
export async function storeFullSizeOfTouchUp(
  photo: PhotoRow,
  touchUp: TouchUp,
  signal: AbortSignal,
): Promise<void> {
  checkRoomFor(photo);
  const formats = formatsOf(touchUp);
  const storing = storingFiles(touchUp, signal);
  if (!(await reuseFullSizes(photo, touchUp, signal)))
    return renderFullSize(photo, touchUp, formats, storing);
  const recipe = await readRebuiltRecipe(photo, touchUp, "full");
  await inThread("job", "renderOnlyRebuilt", { recipe, formats }, storing);
}

export function failFullSize(jobId: string): Promise<void> {
  return noteFullSizeFailed(versionOfJob(jobId));
}

export async function makeFullSize(jobId: string): Promise<void> {
  const db = await getDb();
  const result = versionOfJob(jobId);
  if (await dropIfNeverBought(result)) return;
  const made = await findVersion(db, result);
  const photo = await findPhoto(db, result.id);
  if (!photo || !made) return;
  try {
    if (made.fullSize !== "stored") {
      if (photo.engineStarts >= MAX_CRASHES) throw new Error(KEEPS_CRASHING);
      await countingCrashes(photo.id, () => storeFullSize(photo, made));
    }
    await noteFullSizeStored(photo, made.version);
  } catch (error) {
    await noteFullSizeError(result, error);
    throw error;
  } finally {
    await removeFilesIfDeleted(photo.id);
  }
}
