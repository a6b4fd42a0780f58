// Full sizes are rendered by today's models, so a preview that others rendered no longer shows them.
import { and, eq, isNull, ne, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  type PhotoRow,
  photos,
  printCartItems,
  resultVersions,
  touchUps,
  type VersionRow,
} from "@/db/schema";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { hashRenderingModels } from "@/lib/imaging/engine/model-file";
import type { RenderedFile } from "@/lib/imaging/render/file-writer";
import type { JobRequest } from "@/lib/providers/jobs";
import { readStored } from "@/lib/providers/storage";
import { cancelRemoval, removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import {
  damageMapKey,
  type ResultVersion,
  versionFolder,
} from "@/lib/use-cases/files/storage-keys";
import { findPhoto } from "@/lib/use-cases/photos/find-photo";
import {
  countingCrashes,
  KEEPS_CRASHING,
  MAX_CRASHES,
} from "@/lib/use-cases/results/records/crashes";
import { retireVersion } from "@/lib/use-cases/results/records/prune-versions";
import {
  findVersion,
  isVersion,
  newestVersionOf,
  reserveVersion,
} from "@/lib/use-cases/results/records/result-versions";
import { jobIdOf, versionOfJob } from "@/lib/use-cases/results/records/version-jobs";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { isBeingApplied } from "./find-touch-up";
import { renderFullSize } from "./make-full-size";
import { baseOf } from "./read-recipe";
import { storePreviews } from "./store-previews";

export function renewalJob(outdated: ResultVersion, userId: string): JobRequest {
  return { name: "renew-preview", id: jobIdOf(outdated), queueKey: userId };
}

/** What is bought already, or stored at full size, stays as it is, whichever models made it. */
export async function findOutdated(
  db: Database,
  results: ResultVersion[],
): Promise<ResultVersion[]> {
  if (results.length === 0) return [];
  const { restorationId: id, version, fullSize, models } = resultVersions;
  return db
    .select({ id, version })
    .from(resultVersions)
    .innerJoin(photos, eq(photos.id, id))
    .where(
      and(
        or(...results.map(isVersion)),
        or(isNull(photos.paidOrderId), ne(photos.version, version)),
        ne(fullSize, "stored"),
        ne(models, await hashRenderingModels()),
      ),
    );
}

/** Whatever named the outdated version names the renewed one. Needs the customer's lock. */
async function replace(db: Database, old: ResultVersion, renewed: ResultVersion): Promise<void> {
  const { id } = old;
  const newest = await newestVersionOf(db, id);
  const wasOvertaken = newest !== renewed.version || (await findOutdated(db, [old])).length === 0;
  if (wasOvertaken) return;

  const change = { version: renewed.version };
  const shown = await db
    .update(photos)
    .set(change)
    .where(and(eq(photos.id, id), eq(photos.version, old.version)))
    .returning();
  for (const table of [touchUps, printCartItems])
    await db
      .update(table)
      .set(change)
      .where(and(eq(table.restorationId, id), eq(table.version, old.version)));
  await db.update(resultVersions).set({ isUnannounced: true }).where(isVersion(renewed));
  await cancelRemoval(db, versionFolder(renewed));
  await retireVersion(db, old);
  if (shown.length === 0) await retireVersion(db, renewed);
}

async function renew(photo: PhotoRow, outdated: VersionRow): Promise<void> {
  const old = { id: photo.id, version: outdated.version };
  const made = await reserveVersion(photo, {
    baseVersion: baseOf(outdated).version,
    edits: outdated.edits ?? NO_EDITS,
    hostedCallIds: outdated.hostedCallIds,
    models: await hashRenderingModels(),
  });
  if (!made) return;
  const files: RenderedFile[] = [];
  await renderFullSize(photo, outdated, ["web"], { onFile: (file) => void files.push(file) });
  await storePreviews(photo, made, files, await readStored(damageMapKey(old)));
  await inCustomerTransaction(photo.userId, ({ db }) =>
    replace(db, old, { ...old, version: made.version }),
  );
}

/** A version that was renewed stays on as groundwork, but nobody can buy it any more. */
async function isOnOffer(db: Database, photo: PhotoRow, version: number): Promise<boolean> {
  const isPrinted = and(
    eq(printCartItems.restorationId, photo.id),
    eq(printCartItems.version, version),
  );
  return photo.version === version || (await db.$count(printCartItems, isPrinted)) > 0;
}

/** The job: makes a version's previews anew, with the same edits, from what would now be sold. */
export async function renewPreview(jobId: string): Promise<void> {
  const db = await getDb();
  const result = versionOfJob(jobId);
  const [photo, outdated] = [await findPhoto(db, result.id), await findVersion(db, result)];
  if (!photo || !outdated || (await findOutdated(db, [result])).length === 0) return;
  if (!(await isOnOffer(db, photo, result.version))) return;
  if (photo.engineStarts >= MAX_CRASHES) throw new Error(KEEPS_CRASHING);
  // Its previews would be replaced in a moment, and a version must never give way to an older one.
  if (await isBeingApplied(db, photo.id)) return;
  await countingCrashes(photo.id, () => renew(photo, outdated)).finally(() =>
    removeFilesIfDeleted(photo.id),
  );
}
