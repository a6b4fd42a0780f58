import type { Database } from "@/db/database";
import { type PhotoRow, touchUps } from "@/db/schema";
import { applyChange, type EditChange } from "@/lib/domain/studio/edit-change";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { orderAfter } from "@/lib/domain/studio/undo-steps";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { retireVersion } from "@/lib/use-cases/results/records/prune-versions";
import { addVersion, findVersion } from "@/lib/use-cases/results/records/result-versions";
import type { Transaction } from "@/lib/use-cases/transaction";
import { hostedCallsOf, isPasted } from "@/lib/use-cases/results/records/generated";
import { findTouchUp, touchUpJob } from "./find-touch-up";
import { baseOf, findLatestVersion } from "./read-recipe";

/** Starts a version, which the caller must then have applied. Call it with the customer's lock. */
export async function saveEdits(
  db: Database,
  photo: PhotoRow,
  change: EditChange,
  newBase?: ResultVersion,
): Promise<void> {
  const { id } = photo;
  const earlier = await findTouchUp(db, id);
  const { edits: before = NO_EDITS, editOrder = [] } = earlier ?? {};
  const edits = applyChange(before, change);
  // Nothing is pasted any more, so only what the last version had goes on.
  const calls = (await hostedCallsOf(db, id)).filter((call) =>
    isPasted(call) ? earlier?.hostedCallIds.includes(call.id) : call.status === "done",
  );
  const base = newBase ?? baseOf(await findLatestVersion(db, photo));
  const content = {
    edits,
    baseVersion: base.version,
    models: (await findVersion(db, base))?.models,
    hostedCallIds: calls.map((call) => call.id),
  };
  const revised = {
    editOrder: orderAfter(before, editOrder, change),
    version: (await addVersion(db, id, content)).version,
    status: "applying" as const,
  };
  await db
    .insert(touchUps)
    .values({ ...revised, restorationId: id })
    .onConflictDoUpdate({ target: touchUps.restorationId, set: revised });
  if (earlier) await retireVersion(db, { id, version: earlier.version });
}

/** After the engine has restored a photo again, the customer's edits are applied to its new work. */
export async function carryTouchUpOver(
  tx: Transaction,
  photo: PhotoRow,
  replacedVersion: number,
): Promise<void> {
  const { id } = photo;
  const replaced = { id, version: replacedVersion };
  const base = baseOf(await findLatestVersion(tx.db, replaced));
  if (await findTouchUp(tx.db, id)) {
    await saveEdits(tx.db, photo, {}, photo);
    tx.enqueue(touchUpJob(photo));
  }
  for (const version of [replaced, base]) await retireVersion(tx.db, version);
}
