import { and, eq, isNotNull, lte, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { folderRemovals, photos } from "@/db/schema";
import { fromNow, HOUR, MINUTE } from "@/lib/domain/time";
import { getStorage } from "@/lib/providers/storage";
import { logError, safeMessageOf } from "@/lib/runtime/log";
import { photoFolder } from "./storage-keys";

const REMOVALS_PER_RUN = 500;
const PAUSE_AFTER_FAILURE = 5 * MINUTE;

export async function scheduleRemoval(
  db: Database,
  folder: string,
  dueAt = new Date(),
): Promise<void> {
  await db
    .insert(folderRemovals)
    .values({ folder, dueAt })
    .onConflictDoUpdate({ target: folderRemovals.folder, set: { dueAt, lastError: null } });
}

/** For a folder about to be written. Saving its row cancels this, so a crash leaves no file behind. */
export async function removeUnlessSaved(folder: string): Promise<void> {
  await scheduleRemoval(await getDb(), folder, fromNow(HOUR));
}

export async function cancelRemoval(db: Database, folder: string): Promise<void> {
  await db.delete(folderRemovals).where(eq(folderRemovals.folder, folder));
}

/** A folder that storage fails to remove stays on the list with its cause, and holds up no other. */
export async function removeDueFolders({ retriesFailed = false } = {}): Promise<void> {
  const db = await getDb();
  const isDue = or(
    lte(folderRemovals.dueAt, new Date()),
    retriesFailed ? isNotNull(folderRemovals.lastError) : undefined,
  );
  const due = await db
    .select()
    .from(folderRemovals)
    .where(isDue)
    .orderBy(folderRemovals.dueAt)
    .limit(REMOVALS_PER_RUN);

  for (const { folder } of due) {
    const isThisOne = and(eq(folderRemovals.folder, folder), isDue);
    try {
      await getStorage().removeFolder(folder);
    } catch (error) {
      logError("A folder could not be removed", error, { folder });
      await db
        .update(folderRemovals)
        .set({ lastError: safeMessageOf(error), dueAt: fromNow(PAUSE_AFTER_FAILURE) })
        .where(isThisOne);
      continue;
    }
    await db.delete(folderRemovals).where(isThisOne);
  }
}

/** A photo can be deleted while the engine has it, and its new files must not outlive it. */
export async function removeFilesIfDeleted(id: string): Promise<void> {
  const db = await getDb();
  const [row] = await db.select({ id: photos.id }).from(photos).where(eq(photos.id, id));
  if (row) return;
  await scheduleRemoval(db, photoFolder(id));
  await removeDueFolders();
}
