// Full-size files are owed from the moment that they are bought or asked for until they are stored,
// or until the debt lapses.
import { and, eq, isNotNull, ne, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { owedFiles, type PhotoRow, photos, resultVersions, type VersionRow } from "@/db/schema";
import { clamp } from "@/lib/domain/numbers";
import { fromNow, HOUR, MINUTE } from "@/lib/domain/time";
import type { JobRequest } from "@/lib/providers/jobs/job";
import { safeMessageOf } from "@/lib/runtime/log";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { filesProblemMail, filesReadyMail } from "@/lib/use-cases/mail/delivery-messages";
import { mailShop, mailUser } from "@/lib/use-cases/mail/queue-mail";
import {
  inCustomerTransaction,
  inTransaction,
  type Transaction,
} from "@/lib/use-cases/transaction";
import { isVersion } from "./result-versions";
import { jobIdOf } from "./version-jobs";

/** A large order keeps its jobs waiting for a while, and a download sends a lost one again. */
const LOST_AFTER = 30 * MINUTE;
/** Or the sweep would send the later jobs of a box again and again while they wait. */
const WAIT_PER_JOB_AHEAD = MINUTE;
const RETRY_PAUSE = { least: MINUTE, most: HOUR };

export const isPhotoOfOwed = eq(photos.id, owedFiles.restorationId);

export function isOwed({ id, version }: ResultVersion): SQL | undefined {
  return and(eq(owedFiles.restorationId, id), eq(owedFiles.version, version));
}

export function fullSizeJob(result: ResultVersion): JobRequest {
  return { name: "make-full-size", id: jobIdOf(result) };
}

export async function setFullSize(
  db: Database,
  result: ResultVersion,
  fullSize: VersionRow["fullSize"],
): Promise<void> {
  await db
    .update(resultVersions)
    .set({ fullSize })
    .where(and(isVersion(result), ne(resultVersions.fullSize, "stored")));
}

export async function noteOwed(
  db: Database,
  { id, version }: ResultVersion,
  jobsAhead = 0,
): Promise<void> {
  await db
    .insert(owedFiles)
    .values({
      restorationId: id,
      version,
      dueAt: fromNow(LOST_AFTER + jobsAhead * WAIT_PER_JOB_AHEAD),
    })
    .onConflictDoNothing();
}

/** Sends the job, also after a failure, unless the files exist. */
export async function requestFullSize(
  { db, enqueue }: Transaction,
  result: ResultVersion,
  { isAwaited = false, jobsAhead = 0 } = {},
): Promise<void> {
  const [made] = await db
    .update(resultVersions)
    .set({ unboughtSince: null })
    .where(isVersion(result))
    .returning();
  if (!made || made.fullSize === "stored") return;
  await setFullSize(db, result, "absent");
  await noteOwed(db, result, jobsAhead);
  enqueue({ ...fullSizeJob(result), isAwaited });
}

export async function noteFullSizeError(result: ResultVersion, error: unknown): Promise<void> {
  const db = await getDb();
  await db
    .update(owedFiles)
    .set({ lastError: safeMessageOf(error) })
    .where(isOwed(result));
}

/** The sweep tries again after as long as the failure has lasted, so the pauses double. */
export function noteFullSizeFailed(result: ResultVersion): Promise<void> {
  return inTransaction(async (tx) => {
    await setFullSize(tx.db, result, "failed");
    const [found] = await tx.db
      .select({ owed: owedFiles, orderId: photos.paidOrderId })
      .from(owedFiles)
      .innerJoin(photos, isPhotoOfOwed)
      .where(isOwed(result));
    if (!found) return;

    const { owed, orderId } = found;
    const failingSince = owed.failingSince ?? new Date();
    const pause = clamp(Date.now() - failingSince.getTime(), RETRY_PAUSE.least, RETRY_PAUSE.most);
    await tx.db
      .update(owedFiles)
      .set({ failingSince, dueAt: fromNow(pause) })
      .where(isOwed(result));
    if (orderId && !owed.failingSince)
      await mailShop(tx, filesProblemMail(orderId, owed.lastError), {
        onceKey: `files-problem:${orderId}`,
      });
  });
}

/** Whether she has been told of a delay that has not ended. */
export async function isAwaitingNews(db: Database, userId: string): Promise<boolean> {
  const told = await db
    .select({ version: owedFiles.version })
    .from(owedFiles)
    .innerJoin(photos, isPhotoOfOwed)
    .where(
      and(
        eq(photos.userId, userId),
        eq(owedFiles.isCustomerTold, true),
        isNotNull(photos.paidOrderId),
      ),
    )
    .limit(1);
  return told.length > 0;
}

export function noteFullSizeStored(photo: PhotoRow, version: number): Promise<void> {
  const { id, userId, paidOrderId } = photo;
  return inCustomerTransaction(userId, async (tx) => {
    await setFullSize(tx.db, { id, version }, "stored");
    const [owed] = await tx.db.delete(owedFiles).where(isOwed({ id, version })).returning();
    if (paidOrderId && owed?.isCustomerTold && !(await isAwaitingNews(tx.db, userId)))
      await mailUser(tx, userId, filesReadyMail());
  });
}
