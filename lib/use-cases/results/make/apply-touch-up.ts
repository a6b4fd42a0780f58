// An unpaid photo shows a touch-up as soon as its previews are stored. A bought one keeps its
// earlier files on show for download until the new full sizes are stored too.
import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, touchUps } from "@/db/schema";
import { SECOND } from "@/lib/domain/time";
import type { RenderedFile } from "@/lib/imaging/render/file-writer";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { logError } from "@/lib/runtime/log";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { findPhoto } from "@/lib/use-cases/photos/find-photo";
import { countingCrashes, MAX_CRASHES } from "@/lib/use-cases/results/records/crashes";
import { findShownCalls, sizesAfter } from "@/lib/use-cases/results/records/generated";
import { dropLapsedDebts } from "@/lib/use-cases/results/records/lapsed-debts";
import { requestFullSize, setFullSize } from "@/lib/use-cases/results/records/owed-files";
import { retireVersion } from "@/lib/use-cases/results/records/prune-versions";
import { showVersion } from "@/lib/use-cases/results/records/result-versions";
import { inCustomerTransaction, startJobs } from "@/lib/use-cases/transaction";
import { findTouchUp, isUnapplied, type TouchUp, touchUpJob } from "./find-touch-up";
import { reportAfter } from "./judge-touch-up";
import { storeFullSizeOfTouchUp } from "./make-full-size";
import { inPreviewTurn } from "./preview-turns";
import { readRebuiltRecipe, readRecipe } from "./read-recipe";
import { changesOnlyRebuilt, reusePreviews } from "./reuse-options";
import { PREVIEW_FORMATS, storePreviews, storeRebuiltPreview } from "./store-previews";

const WATCH_INTERVAL = SECOND / 2;

interface Work {
  photo: PhotoRow;
  touchUp: TouchUp;
}

function isLatest({ restorationId, version }: TouchUp): SQL | undefined {
  return and(eq(touchUps.restorationId, restorationId), eq(touchUps.version, version));
}

export async function failTouchUp(id: string): Promise<void> {
  const db = await getDb();
  await db
    .update(touchUps)
    .set({ status: "failed" })
    .where(and(eq(touchUps.restorationId, id), isUnapplied));
}

async function findWork(id: string): Promise<Work | undefined> {
  const db = await getDb();
  const touchUp = await findTouchUp(db, id);
  const photo = await findPhoto(db, id);
  return photo && touchUp && { photo, touchUp };
}

async function makeCurrent(work: Work): Promise<void> {
  const [{ id, userId }, touchUp] = [work.photo, work.touchUp];
  const result = { id, version: touchUp.version };
  const shown = await findShownCalls(touchUp);
  const report = (await changesOnlyRebuilt(work.photo, touchUp))
    ? work.photo.report
    : await reportAfter(work.photo, touchUp, shown);
  await inCustomerTransaction(userId, async (tx) => {
    const { db } = tx;
    const photo = await findPhoto(db, id);
    const [applied] = await db
      .update(touchUps)
      .set({ status: "applied" })
      .where(isLatest(touchUp))
      .returning();
    // The change that replaced it has retired its version.
    if (!photo || !applied) return;
    await showVersion(db, result, { resultSizes: sizesAfter(photo, touchUp, shown), report });
    if (photo.paidOrderId) await requestFullSize(tx, result);
    await dropLapsedDebts(tx, id);
    await retireVersion(db, photo);
  });
}

async function previewEveryOption({ photo, touchUp }: Work): Promise<void> {
  const files: RenderedFile[] = [];
  const { damageMap } = await inThread(
    "quick",
    "render",
    { recipe: await readRecipe(photo, touchUp, "preview"), formats: PREVIEW_FORMATS },
    { onFile: (file) => void files.push(file) },
  );
  await storePreviews(photo, touchUp, files, damageMap!);
}

async function previewRebuilt({ photo, touchUp }: Work): Promise<void> {
  const files: RenderedFile[] = [];
  await inThread(
    "quick",
    "renderOnlyRebuilt",
    { recipe: await readRebuiltRecipe(photo, touchUp, "preview"), formats: PREVIEW_FORMATS },
    { onFile: (file) => void files.push(file) },
  );
  // Only now, so that slow storage does not hold the thread.
  await storeRebuiltPreview(touchUp, files[0].bytes);
}

/** Previews the latest edits, unless that has been done. Tells whether full sizes must follow. */
async function preview(id: string): Promise<boolean> {
  const work = await findWork(id);
  if (work?.touchUp.status !== "applying") return false;
  const { photo, touchUp } = work;
  if (await reusePreviews(photo, touchUp)) await previewRebuilt(work);
  else await previewEveryOption(work);

  const db = await getDb();
  if (photo.paidOrderId)
    await db
      .update(touchUps)
      .set({ status: "previewed" })
      .where(and(isLatest(touchUp), isUnapplied));
  else await makeCurrent(work);
  return photo.paidOrderId !== null;
}

/** If the customer changes something meanwhile, the work is dropped to free the cores. */
async function finishWhileWanted(work: Work): Promise<void> {
  const { photo, touchUp } = work;
  const db = await getDb();
  const isWanted = async (): Promise<boolean> => (await db.$count(touchUps, isLatest(touchUp))) > 0;
  const unwanted = new AbortController();
  const watch = setInterval(() => {
    isWanted().then(
      (isStillWanted) => isStillWanted || unwanted.abort(),
      (error: unknown) => logError("A touch-up could not be checked", error),
    );
  }, WATCH_INTERVAL);
  try {
    await storeFullSizeOfTouchUp(photo, touchUp, unwanted.signal);
    await setFullSize(db, { id: photo.id, version: touchUp.version }, "stored");
    await makeCurrent(work);
  } catch (error) {
    if (await isWanted()) throw error;
  } finally {
    clearInterval(watch);
  }
}

/** For whoever has just saved edits. If their preview fails here, the job tries again. */
export async function showTouchUp(photo: PhotoRow): Promise<void> {
  const { id, userId } = photo;
  if (photo.engineStarts >= MAX_CRASHES) return failTouchUp(id);
  const needsJob = await inPreviewTurn(userId, () => preview(id)).catch((error: unknown) => {
    logError("A touch-up could not be previewed", error, { id });
    return true;
  });
  await removeFilesIfDeleted(id);
  if (needsJob) await startJobs([touchUpJob(photo)]);
}

/** The job: does whatever is left for the photo's latest edits. */
export async function applyTouchUp(id: string): Promise<void> {
  const found = await findWork(id);
  if (!found || ["applied", "failed"].includes(found.touchUp.status)) return;
  if (found.photo.engineStarts >= MAX_CRASHES) return failTouchUp(id);
  await countingCrashes(id, async () => {
    await inPreviewTurn(found.photo.userId, () => preview(id));
    const work = await findWork(id);
    if (work?.touchUp.status === "previewed") await finishWhileWanted(work);
  }).finally(() => removeFilesIfDeleted(id));
}
