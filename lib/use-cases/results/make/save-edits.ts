import { randomUUID } from "node:crypto";
import type { Database } from "@/db/database";
import { type PhotoRow, touchUps } from "@/db/schema";
import { applyChange, type EditChange } from "@/lib/domain/studio/edit-change";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { HOSTED_EDITS, HOSTED_TOOLS } from "@/lib/domain/studio/hosted";
import { orderAfter } from "@/lib/domain/studio/undo-steps";
import type { JobRequest } from "@/lib/providers/jobs";
import { retireVersion } from "@/lib/use-cases/results/records/prune-versions";
import { addVersion } from "@/lib/use-cases/results/records/result-versions";
import type { Transaction } from "@/lib/use-cases/transaction";
import { hostedCallsOf, resultOf } from "@/lib/use-cases/results/records/find-hosted-calls";
import { findTouchUp, type TouchUp } from "./find-touch-up";

export function touchUpJob(revision: string, userId: string): JobRequest {
  return { name: "apply-touch-up", id: revision, queueKey: userId };
}

/** Starts a new revision, for which the caller must send the job. Call it with the customer's lock. */
export async function saveEdits(
  db: Database,
  photo: PhotoRow,
  change: EditChange,
  baseVersion?: number,
): Promise<TouchUp> {
  const { id } = photo;
  const earlier = await findTouchUp(db, id);
  const { edits: before = NO_EDITS, editOrder = [] } = earlier ?? {};
  const edits = applyChange(before, change);
  const calls = await hostedCallsOf(db, id);
  const content = {
    edits,
    baseVersion: baseVersion ?? earlier?.baseVersion ?? photo.version,
    hostedCallIds: HOSTED_TOOLS.flatMap(
      (tool) => (edits[HOSTED_EDITS[tool]] && resultOf(calls, tool)?.id) || [],
    ),
  };
  const revised = {
    editOrder: orderAfter(before, editOrder, change),
    revision: randomUUID(),
    version: (await addVersion(db, id, content)).version,
    status: "applying" as const,
    hasDraft: false,
  };
  const [touchUp] = await db
    .insert(touchUps)
    .values({ ...revised, restorationId: id })
    .onConflictDoUpdate({ target: touchUps.restorationId, set: revised })
    .returning();
  if (earlier) await retireVersion(db, { id, version: earlier.version });
  return { ...touchUp, ...content };
}

/** After the engine has restored a photo again, the customer's edits are applied to its new work. */
export async function carryTouchUpOver(
  tx: Transaction,
  photo: PhotoRow,
  replacedVersion: number,
): Promise<void> {
  const { id, userId } = photo;
  const earlier = await findTouchUp(tx.db, id);
  if (earlier) {
    tx.enqueue(touchUpJob((await saveEdits(tx.db, photo, {}, photo.version)).revision, userId));
    await retireVersion(tx.db, { id, version: earlier.baseVersion });
  }
  await retireVersion(tx.db, { id, version: replacedVersion });
}
