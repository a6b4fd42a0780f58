import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import type { Database } from "@/db/database";
import { type RestorationRow, type TouchUpRow, touchUps } from "@/db/schema";
import { applyChange, type EditChange } from "@/lib/domain/studio/edit-change";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { orderAfter } from "@/lib/domain/studio/undo-steps";
import type { JobRequest } from "@/lib/providers/jobs";
import type { Transaction } from "../transaction";
import { findTouchUp, nextVersion } from "./find-touch-up";
import { retireVersion } from "./prune-versions";

export function touchUpJob(revision: string, userId: string): JobRequest {
  return { name: "apply-touch-up", id: revision, queueKey: userId };
}

/** Starts a new revision, for which the caller must send the job. Call it with the customer's lock. */
export async function saveEdits(
  db: Database,
  photo: RestorationRow,
  change: EditChange,
): Promise<TouchUpRow> {
  const earlier = await findTouchUp(db, photo.id);
  const { edits = NO_EDITS, editOrder = [] } = earlier ?? {};
  const revised = {
    edits: applyChange(edits, change),
    editOrder: orderAfter(edits, editOrder, change),
    revision: randomUUID(),
    version: await nextVersion(db, photo),
    status: "applying" as const,
    hasDraft: false,
  };
  const [touchUp] = await db
    .insert(touchUps)
    .values({ ...revised, restorationId: photo.id, baseVersion: photo.version })
    .onConflictDoUpdate({ target: touchUps.restorationId, set: revised })
    .returning();
  if (earlier) await retireVersion(db, { id: photo.id, version: earlier.version });
  return touchUp;
}

/** After the engine has restored a photo again, the customer's edits are applied to its new work. */
export async function carryTouchUpOver(
  tx: Transaction,
  photo: RestorationRow,
  replacedVersion: number,
): Promise<void> {
  const { id, userId } = photo;
  const earlier = await findTouchUp(tx.db, id);
  if (earlier) {
    await tx.db
      .update(touchUps)
      .set({ baseVersion: photo.version, appliedEdits: null })
      .where(eq(touchUps.restorationId, id));
    tx.enqueue(touchUpJob((await saveEdits(tx.db, photo, {})).revision, userId));
    await retireVersion(tx.db, { id, version: earlier.baseVersion });
  }
  await retireVersion(tx.db, { id, version: replacedVersion });
}
