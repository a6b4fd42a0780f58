import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type RestorationRow, restorations, type TouchUpRow, touchUps } from "@/db/schema";
import type { ResultSizes } from "@/lib/domain/replies/photos";
import { AI_OPTIONS } from "@/lib/domain/restorations";
import { SECOND } from "@/lib/domain/time";
import type { TouchedUpPhoto } from "@/lib/imaging/studio/render-full";
import { jobThread } from "@/lib/imaging/studio/worker/studio-thread";
import { getStorage } from "@/lib/providers/storage";
import { logError } from "@/lib/runtime/log";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { damageMapKey } from "../files/storage-keys";
import { countingCrashes, MAX_CRASHES } from "../restorations/crashes";
import { storeResult } from "../restorations/store-pictures";
import { inCustomerTransaction } from "../transaction";
import { retireVersion } from "./prune-versions";
import { readRecipe } from "./read-recipe";
import { watermarkResult } from "./watermark-touch-up";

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
  photo: RestorationRow,
  touchUp: TouchUpRow,
): Promise<TouchedUpPhoto | null> {
  const stopFlag = new Int32Array(new SharedArrayBuffer(4));
  const watch = setInterval(() => {
    isStillWanted(touchUp.revision).then(
      (isWanted) => isWanted || Atomics.store(stopFlag, 0, 1),
      (error: unknown) => logError("A touch-up could not be checked", error),
    );
  }, WATCH_INTERVAL);
  try {
    const rendered = await jobThread().run(
      "renderFull",
      await readRecipe(photo, touchUp, "full"),
      stopFlag,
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
  photo: RestorationRow,
  touchUp: TouchUpRow,
  rendered: TouchedUpPhoto,
): Promise<ResultSizes> {
  const { edits, version } = touchUp;
  const result = { id: photo.id, version };
  const sizes: ResultSizes = {};
  for (const option of AI_OPTIONS) {
    const { files, ...size } = rendered.options[option];
    await storeResult(result, option, files, (web) =>
      watermarkResult(web, { photo, option, touchUp }),
    );
    sizes[option] =
      edits.isColourised && option !== "option1" ? { ...size, hasAddedColour: true } : size;
  }
  await getStorage().put(damageMapKey(result), rendered.damageMap);
  return sizes;
}

function makeCurrent(
  photo: RestorationRow,
  { revision, version, edits }: TouchUpRow,
  results: Pick<RestorationRow, "resultSizes" | "report">,
): Promise<void> {
  const { id } = photo;
  return inCustomerTransaction(photo.userId, async ({ db }) => {
    const [current] = await db.select().from(restorations).where(eq(restorations.id, id));
    if (!current) return;
    const [applied] = await db
      .update(touchUps)
      .set({ status: "applied", appliedEdits: edits })
      .where(isAwaitingJob(revision))
      .returning();
    if (applied)
      await db
        .update(restorations)
        .set({ ...results, version })
        .where(eq(restorations.id, id));
    await retireVersion(db, { id, version: applied ? current.version : version });
  });
}

/** Makes all three options at full size for one revision of a photo's edits. */
export async function applyTouchUp(revision: string): Promise<void> {
  const db = await getDb();
  const [touchUp] = await db.select().from(touchUps).where(isAwaitingJob(revision));
  if (!touchUp) return;

  const id = touchUp.restorationId;
  const [photo] = await db.select().from(restorations).where(eq(restorations.id, id));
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
