import { getDb } from "@/db/client";
import type { BatchWork } from "@/lib/domain/replies/many";
import { findVisibleBatch, isInBatchOf } from "@/lib/use-cases/photos/batches";
import { findHandedOver } from "@/lib/use-cases/photos/handed-over";
import type { Caller } from "../users/logins";
import { findRebuilds } from "./batch-rebuilds";

/** What the photos' own rows do not say: which have gone to an artist or a hosted model. */
export async function getBatchWork(caller: Caller, id: string): Promise<BatchWork> {
  const db = await getDb();
  const isInBatch = isInBatchOf(await findVisibleBatch(caller, id));
  const { workingIds, failedIds } = await findRebuilds(db, isInBatch);
  return {
    handedOverIds: await findHandedOver(db, isInBatch),
    rebuildingIds: workingIds,
    failedRebuildIds: failedIds,
  };
}
