import { eq } from "drizzle-orm";
import { setTimeout as sleep } from "node:timers/promises";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations, type TouchUpRow, touchUps } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Edits } from "@/lib/domain/studio/edits";
import { fromNow, MINUTE, SECOND } from "@/lib/domain/time";
import { restorationNotFound } from "../restorations/find-restoration";

/** Less than the 300 seconds that a serverless function may run. */
const LONGEST_WAIT = 4 * MINUTE;
const POLL_INTERVAL = SECOND / 4;

export async function findTouchUp(
  db: Database,
  restorationId: string,
): Promise<TouchUpRow | undefined> {
  const [touchUp] = await db
    .select()
    .from(touchUps)
    .where(eq(touchUps.restorationId, restorationId));
  return touchUp;
}

export function hasDraft(touchUp: TouchUpRow): boolean {
  return touchUp.status === "applying" && touchUp.hasDraft;
}

/** A touch-up has its number before its pictures exist. */
export async function nextVersion(db: Database, photo: RestorationRow): Promise<number> {
  return Math.max(photo.version, (await findTouchUp(db, photo.id))?.version ?? 0) + 1;
}

/** The photo with the edits in its current pictures, read together so that the two agree. */
export async function findWithAppliedEdits(
  id: string,
): Promise<{ photo: RestorationRow; touchUp: { edits: Edits; baseVersion: number } | undefined }> {
  const db = await getDb();
  const [found] = await db
    .select({ photo: restorations, touchUp: touchUps })
    .from(restorations)
    .leftJoin(touchUps, eq(touchUps.restorationId, restorations.id))
    .where(eq(restorations.id, id));
  if (!found) throw restorationNotFound();
  const { photo, touchUp } = found;
  if (!touchUp?.appliedEdits) return { photo, touchUp: undefined };
  return { photo, touchUp: { edits: touchUp.appliedEdits, baseVersion: touchUp.baseVersion } };
}

function stillApplying(): ShopError {
  const message =
    "Your touch-up is still being applied at full size. Please try again in a moment.";
  return new ShopError("not_ready", message, { retryAfterSeconds: 10 });
}

export async function refuseIfBeingApplied(db: Database, restorationId: string): Promise<void> {
  if ((await findTouchUp(db, restorationId))?.status === "applying") throw stillApplying();
}

/** The photo as it is once no touch-up is being applied to it. */
export async function whenApplied({ id }: RestorationRow): Promise<RestorationRow> {
  const db = await getDb();
  const deadline = fromNow(LONGEST_WAIT);
  while (new Date() < deadline) {
    const [found] = await db
      .select({ photo: restorations, status: touchUps.status })
      .from(restorations)
      .leftJoin(touchUps, eq(touchUps.restorationId, restorations.id))
      .where(eq(restorations.id, id));
    if (!found) throw restorationNotFound();
    if (found.status !== "applying") return found.photo;
    await sleep(POLL_INTERVAL);
  }
  throw stillApplying();
}
