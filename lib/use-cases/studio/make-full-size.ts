import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type RestorationRow, restorations, type VersionRow } from "@/db/schema";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { readStored } from "@/lib/providers/storage";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { countingCrashes, MAX_CRASHES } from "@/lib/use-cases/restorations/crashes";
import { storeFullSize } from "@/lib/use-cases/restorations/store-pictures";
import { setFullSize, versionOfJob } from "@/lib/use-cases/versions/full-size";
import { findVersion } from "@/lib/use-cases/versions/result-versions";
import { readRecipe } from "./read-recipe";
import { fullFormatsFor, storeFullSizes } from "./store-options";

async function storeAllOptions(photo: RestorationRow, made: VersionRow): Promise<void> {
  const result = { id: photo.id, version: made.version };
  if (photo.mode === "human") {
    const image = await decodePhoto(await readStored(resultKey(result, "human", "upload")));
    const files = { jpg: await encodePhoto(image, "jpg"), png: await encodePhoto(image, "png") };
    return storeFullSize(result, "human", files);
  }
  const recipe = await readRecipe(photo, made, "full");
  const { options } = await inThread("job", "renderFull", {
    recipe,
    formats: fullFormatsFor(recipe),
  });
  await storeFullSizes(result, options);
}

export async function failFullSize(jobId: string): Promise<void> {
  await setFullSize(await getDb(), versionOfJob(jobId), "failed");
}

/** Makes the files that are sold, by the same steps and from the same recipe as their previews. */
export async function makeFullSize(jobId: string): Promise<void> {
  const db = await getDb();
  const result = versionOfJob(jobId);
  const made = await findVersion(db, result);
  const [photo] = await db.select().from(restorations).where(eq(restorations.id, result.id));
  if (!photo || made?.fullSize !== "absent") return;
  if (photo.engineStarts >= MAX_CRASHES) return failFullSize(jobId);
  try {
    await countingCrashes(photo.id, () => storeAllOptions(photo, made));
    await setFullSize(db, result, "stored");
  } finally {
    await removeFilesIfDeleted(photo.id);
  }
}
