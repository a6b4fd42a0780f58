import { and, eq, inArray, lt, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, photos } from "@/db/schema";
import { UNFINISHED_STATUSES } from "@/lib/domain/photos/photos";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import type { JobRequest } from "@/lib/providers/jobs";
import { logError } from "@/lib/runtime/log";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { countingCrashes, MAX_CRASHES_UNASKED } from "@/lib/use-cases/results/records/crashes";
import { canEngineStart, reasonNotToWait } from "./engine-readiness";
import { makeFirstResult } from "./first-result";
import { movePhoto } from "@/lib/use-cases/photos/move-photos";

const GENERAL_FAILURE =
  "Something went wrong on our side while restoring this photo. It is safe with us, so please try again.";
const CRASH_FAILURE =
  "Our server stopped several times while restoring this photo. It is safe with us. A smaller scan may work better.";

/** In percent: the engine's share of the wait. Storing the results is the rest. */
const ENGINE_PROGRESS = { from: 5, to: 85 };
const PROGRESS_STEP = 3;

export function restoreJob({ id, userId }: Pick<PhotoRow, "id" | "userId">): JobRequest {
  return { name: "restore-photo", id, queueKey: userId };
}

function isAwaitingEngine(id: string): SQL | undefined {
  return and(eq(photos.id, id), eq(photos.mode, "ai"), inArray(photos.status, UNFINISHED_STATUSES));
}

export async function failRestoration(id: string, reason = GENERAL_FAILURE): Promise<void> {
  await movePhoto(await getDb(), PHOTO_MOVES.engineFails, id, { error: reason });
}

/** Progress only rises, in whatever order the writes land. */
async function saveProgress(id: string, progress: number): Promise<void> {
  try {
    const db = await getDb();
    await db
      .update(photos)
      .set({ progress })
      .where(and(isAwaitingEngine(id), lt(photos.progress, progress)));
  } catch (error) {
    logError("Progress could not be saved", error, { id });
  }
}

function engineProgressSaver(id: string): (fraction: number) => void {
  let saved = 0;
  return (fraction) => {
    const progress = Math.round(
      ENGINE_PROGRESS.from + fraction * (ENGINE_PROGRESS.to - ENGINE_PROGRESS.from),
    );
    if (progress < saved + PROGRESS_STEP) return;
    saved = progress;
    void saveProgress(id, progress);
  };
}

/**
 * A photo is `uploaded` whenever it waits, and `processing` only in here. Its file was read whole
 * when it arrived, so whatever fails now is the shop's fault.
 */
export async function runRestoration(id: string): Promise<void> {
  const db = await getDb();
  const [photo] = await db.select().from(photos).where(isAwaitingEngine(id));
  if (!photo) return;
  const wasCutOff = photo.status === "processing";
  if (wasCutOff && photo.engineStarts >= MAX_CRASHES_UNASKED)
    return failRestoration(id, CRASH_FAILURE);
  if (!(await canEngineStart())) {
    const reason = reasonNotToWait();
    if (reason) return failRestoration(id, reason);
    await movePhoto(db, PHOTO_MOVES.engineWaits, id);
    return;
  }

  await movePhoto(db, PHOTO_MOVES.engineStarts, id);
  try {
    await countingCrashes(id, () => makeFirstResult(photo, engineProgressSaver(id)));
  } catch (error) {
    await movePhoto(db, PHOTO_MOVES.engineWaits, id);
    throw error;
  } finally {
    await removeFilesIfDeleted(id);
  }
}
