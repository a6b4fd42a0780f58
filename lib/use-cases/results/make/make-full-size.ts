import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, photos, type VersionRow } from "@/db/schema";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import {
  countingCrashes,
  KEEPS_CRASHING,
  MAX_CRASHES,
} from "@/lib/use-cases/results/records/crashes";
import { storeFullSize } from "./store-pictures";
import { fullSizeBytesOf, hasRoomForFiles } from "@/lib/use-cases/results/records/full-size-room";
import {
  noteFullSizeError,
  noteFullSizeFailed,
  noteFullSizeStored,
} from "@/lib/use-cases/results/records/owed-files";
import { readProof } from "./read-proof";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { versionOfJob } from "@/lib/use-cases/results/records/version-jobs";
import { readRecipe } from "./read-recipe";
import { fullFormatsFor, storeFullSizes } from "./store-options";

const NO_ROOM = "There is not enough disk space for the full-size files.";

async function storeAllOptions(photo: PhotoRow, made: VersionRow): Promise<void> {
  const result = { id: photo.id, version: made.version };
  if (photo.mode === "human") {
    const image = await readProof(result);
    const files = { jpg: await encodePhoto(image, "jpg"), png: await encodePhoto(image, "png") };
    return storeFullSize(result, "human", files, image);
  }
  const recipe = await readRecipe(photo, made, "full");
  const { options } = await inThread("job", "renderFull", {
    recipe,
    formats: fullFormatsFor(recipe),
  });
  await storeFullSizes(result, options);
}

export function failFullSize(jobId: string): Promise<void> {
  return noteFullSizeFailed(versionOfJob(jobId));
}

/** Makes the files that are sold, by the same steps and from the same recipe as their previews. */
export async function makeFullSize(jobId: string): Promise<void> {
  const db = await getDb();
  const result = versionOfJob(jobId);
  const made = await findVersion(db, result);
  const [photo] = await db.select().from(photos).where(eq(photos.id, result.id));
  if (!photo || !made) return;
  try {
    if (made.fullSize !== "stored") {
      if (photo.engineStarts >= MAX_CRASHES) throw new Error(KEEPS_CRASHING);
      if (!hasRoomForFiles(fullSizeBytesOf(photo))) throw new Error(NO_ROOM);
      await countingCrashes(photo.id, () => storeAllOptions(photo, made));
    }
    await noteFullSizeStored(photo, made.version);
  } catch (error) {
    await noteFullSizeError(result, error);
    throw error;
  } finally {
    await removeFilesIfDeleted(photo.id);
  }
}
