import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, photos, touchUps } from "@/db/schema";
import type { ResultSizes } from "@/lib/domain/replies/photos";
import { SECOND } from "@/lib/domain/time";
import type { OutputFormat } from "@/lib/imaging/render/encode-options";
import type { RenderedPhoto } from "@/lib/imaging/render/render-full";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { getStorage } from "@/lib/providers/storage";
import { logError } from "@/lib/runtime/log";
import { dropLapsedDebts } from "@/lib/use-cases/results/records/lapsed-debts";
import { setFullSize } from "@/lib/use-cases/results/records/owed-files";
import { retireVersion } from "@/lib/use-cases/results/records/prune-versions";
import { showVersion } from "@/lib/use-cases/results/records/result-versions";
import { removeFilesIfDeleted } from "@/lib/use-cases/files/folder-removals";
import { damageMapKey, groundworkKey } from "@/lib/use-cases/files/storage-keys";
import { countingCrashes, MAX_CRASHES } from "@/lib/use-cases/results/records/crashes";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { findTouchUpWhere, type TouchUp } from "./find-touch-up";
import { readRecipe } from "./read-recipe";
import { fullFormatsFor, storeAllPreviews, storeFullSizes } from "./store-options";

const WATCH_INTERVAL = SECOND / 2;

function isAwaitingJob(revision: string): SQL | undefined {
  return and(eq(touchUps.revision, revision), eq(touchUps.status, "applying"));
}

async function isStillWanted(revision: string): Promise<boolean> {
  const db = await getDb();
  return (await db.$count(touchUps, isAwaitingJob(revision))) > 0;
}

export async function failTouchUp(revision: string): Promise<void> {
  const db = await getDb();
  await db.update(touchUps).set({ status: "failed" }).where(isAwaitingJob(revision));
}

/** Null if the customer changed something meanwhile: that work is dropped to free the cores. */
async function renderWhileWanted(
  photo: PhotoRow,
  touchUp: TouchUp,
): Promise<RenderedPhoto<OutputFormat> | null> {
  const unwanted = new AbortController();
  const watch = setInterval(() => {
    isStillWanted(touchUp.revision).then(
      (isWanted) => isWanted || unwanted.abort(),
      (error: unknown) => logError("A touch-up could not be checked", error),
    );
  }, WATCH_INTERVAL);
  try {
    const recipe = await readRecipe(photo, touchUp, "full");
    // A download is likely to follow once it has been bought.
    const formats = ["web" as const, ...(photo.paidOrderId ? fullFormatsFor(recipe) : [])];
    const rendered = await inThread(
      "job",
      "renderFull",
      { recipe, formats },
      { signal: unwanted.signal },
    );
    return (await isStillWanted(touchUp.revision)) ? rendered : null;
  } catch (error) {
    if (await isStillWanted(touchUp.revision)) throw error;
    return null;
  } finally {
    clearInterval(watch);
  }
}

async function storePictures(
  photo: PhotoRow,
  touchUp: TouchUp,
  rendered: RenderedPhoto<OutputFormat>,
): Promise<ResultSizes> {
  const result = { ...photo, version: touchUp.version };
  const sizes = await storeAllPreviews(result, rendered.options, touchUp);
  if (photo.paidOrderId) await storeFullSizes(result, rendered.options);
  await getStorage().put(damageMapKey(result), rendered.damageMap);
  if (rendered.newPalette) {
    const key = groundworkKey({ ...photo, version: touchUp.baseVersion }, "flipped-palette.json");
    await getStorage().put(key, Buffer.from(JSON.stringify(rendered.newPalette)));
  }
  if (photo.paidOrderId) await setFullSize(await getDb(), result, "stored");
  return sizes;
}

function makeCurrent(
  photo: PhotoRow,
  { revision, version }: TouchUp,
  results: Pick<PhotoRow, "resultSizes" | "report">,
): Promise<void> {
  const { id } = photo;
  return inCustomerTransaction(photo.userId, async (tx) => {
    const { db } = tx;
    const [current] = await db.select().from(photos).where(eq(photos.id, id));
    if (!current) return;
    const [applied] = await db
      .update(touchUps)
      .set({ status: "applied" })
      .where(isAwaitingJob(revision))
      .returning();
    if (applied) await showVersion(db, { id, version }, results);
    await dropLapsedDebts(tx, id);
    await retireVersion(db, { id, version: applied ? current.version : version });
  });
}

/** Makes all three options for one revision of a photo's edits. */
export async function applyTouchUp(revision: string): Promise<void> {
  const db = await getDb();
  const touchUp = await findTouchUpWhere(db, isAwaitingJob(revision));
  if (!touchUp) return;

  const id = touchUp.restorationId;
  const [photo] = await db.select().from(photos).where(eq(photos.id, id));
  if (!photo) return;
  if (photo.engineStarts >= MAX_CRASHES) return failTouchUp(revision);

  const rendered = await countingCrashes(id, () => renderWhileWanted(photo, touchUp));
  if (!rendered) return;
  try {
    const resultSizes = await storePictures(photo, touchUp, rendered);
    const report = photo.report && {
      ...photo.report,
      repair: { ...photo.report.repair, share: rendered.repairedShare },
    };
    await makeCurrent(photo, touchUp, { resultSizes, report });
  } finally {
    await removeFilesIfDeleted(id);
  }
}
