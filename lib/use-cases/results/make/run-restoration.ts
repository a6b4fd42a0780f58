import { and, eq, inArray, lt, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, photos } from "@/db/schema";
import { UNFINISHED_STATUSES } from "@/lib/domain/photos/photos";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import type { Groundwork } from "@/lib/imaging/render/recipe";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import type { JobRequest } from "@/lib/providers/jobs";
import { getStorage } from "@/lib/providers/storage";
import { logError } from "@/lib/runtime/log";
import { groundworkKey, type ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { storeAllPreviews } from "./store-options";
import { reserveVersion, showVersion } from "@/lib/use-cases/results/records/result-versions";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { damageMapKey } from "@/lib/use-cases/files/storage-keys";
import { carryTouchUpOver } from "./save-edits";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { countingCrashes, MAX_CRASHES_UNASKED } from "@/lib/use-cases/results/records/crashes";
import { canEngineStart } from "./engine-readiness";
import { readSource } from "@/lib/use-cases/photos/read-source";
import { movePhoto, movePhotos } from "@/lib/use-cases/photos/move-photos";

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

async function storeGroundwork(
  result: ResultVersion,
  { repairs, damageMap, chance, plan }: Groundwork,
): Promise<void> {
  const storage = getStorage();
  await storage.put(damageMapKey(result), damageMap);
  await storage.put(groundworkKey(result, "repairs.png"), repairs);
  await storage.put(groundworkKey(result, "chance.png"), chance!);
  await storage.put(groundworkKey(result, "plan.json"), Buffer.from(JSON.stringify(plan)));
}

/** Stores only previews, and what the full sizes will be made from. Most photos are never bought. */
async function restore(row: PhotoRow): Promise<void> {
  const { id } = row;
  const { options, groundwork, report } = await restorePhoto(await readSource(row), {
    formats: ["web"],
    keepsGroundwork: true,
    addsColour: true,
    onProgress: engineProgressSaver(id),
  });
  if ((await (await getDb()).$count(photos, isAwaitingEngine(id))) === 0) return;
  const result = await reserveVersion(row);
  const resultSizes = await storeAllPreviews({ ...row, ...result, report }, options);
  await storeGroundwork(result, groundwork!);
  await inCustomerTransaction(row.userId, async (tx) => {
    const isUnchanged = and(eq(photos.id, id), eq(photos.version, row.version))!;
    const [completed] = await movePhotos(tx.db, PHOTO_MOVES.engineFinishes, isUnchanged);
    if (!completed) return;
    await showVersion(tx.db, result, { resultSizes, report });
    if (row.version > 0) await carryTouchUpOver(tx, { ...completed, ...result }, row.version);
  });
}

/**
 * A photo is `uploaded` whenever it waits, and `processing` only in here. Its file was read whole
 * when it arrived, so whatever fails now is the shop's fault.
 */
export async function runRestoration(id: string): Promise<void> {
  const db = await getDb();
  const [row] = await db.select().from(photos).where(isAwaitingEngine(id));
  if (!row) return;
  const wasCutOff = row.status === "processing";
  if (wasCutOff && row.engineStarts >= MAX_CRASHES_UNASKED)
    return failRestoration(id, CRASH_FAILURE);
  if (!(await canEngineStart())) {
    await movePhoto(db, PHOTO_MOVES.engineWaits, id);
    return;
  }

  await movePhoto(db, PHOTO_MOVES.engineStarts, id);
  try {
    await countingCrashes(id, () => restore(row));
  } catch (error) {
    await movePhoto(db, PHOTO_MOVES.engineWaits, id);
    throw error;
  } finally {
    await removeFilesIfDeleted(id);
  }
}
