import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { hostedCalls, type PhotoRow, touchUps } from "@/db/schema";
import { applyChange, type EditChange } from "@/lib/domain/studio/edit-change";
import { adjusting, adjustmentsFor, NO_FRAMING } from "@/lib/domain/studio/adjustments";
import { type Edits, NO_EDITS } from "@/lib/domain/studio/edits";
import { shownTry } from "@/lib/domain/studio/studio";
import { orderAfter } from "@/lib/domain/studio/undo-steps";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { retireVersion } from "@/lib/use-cases/results/records/prune-versions";
import { addVersion, findVersion } from "@/lib/use-cases/results/records/result-versions";
import type { Transaction } from "@/lib/use-cases/transaction";
import {
  type Call,
  hostedCallsOf,
  isPasted,
  shownAmong,
  triesAmong,
} from "@/lib/use-cases/results/records/generated";
import { findTouchUp, touchUpJob } from "./find-touch-up";
import { baseOf, findLatestVersion } from "./read-recipe";

/** Each try has a framing of its own, and the edits hold that of the one on show. */
async function swapFraming(
  db: Database,
  edits: Edits,
  left: Call,
  entered: Call,
): Promise<EditChange> {
  const { crop, turns } = adjustmentsFor("rebuilt", edits);
  await db.update(hostedCalls).set({ framing: { crop, turns } }).where(eq(hostedCalls.id, left.id));
  return adjusting("rebuilt", entered.framing ?? NO_FRAMING);
}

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
  // Nothing is pasted any more, so only what the last version had goes on.
  const calls = (await hostedCallsOf(db, id)).filter((call) =>
    isPasted(call) ? earlier?.hostedCallIds.includes(call.id) : call.status === "done",
  );
  const left = earlier && shownAmong(calls, earlier).rebuild;
  const entered = shownTry(triesAmong(calls), applyChange(before, change));
  const framing =
    left && entered && left.id !== entered.id && (await swapFraming(db, before, left, entered));
  const edits = applyChange(before, { ...framing, ...change });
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
