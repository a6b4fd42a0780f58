import { eq, inArray, isNotNull, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { artistJobs, handOffs, photos } from "@/db/schema";
import type { BatchWork } from "@/lib/domain/replies/many";
import { hasJobWhere } from "@/lib/use-cases/photos/artist-jobs";
import { findVisibleBatch, isInBatchOf } from "@/lib/use-cases/photos/batches";
import { findHandedOver } from "@/lib/use-cases/photos/handed-over";
import type { Caller } from "../users/logins";
import { findRebuilds } from "./batch-rebuilds";

/** What the photos' own rows do not say: which have gone to an artist or a hosted model. */
export async function getBatchWork(caller: Caller, id: string): Promise<BatchWork> {
  const db = await getDb();
  const isInBatch = isInBatchOf(await findVisibleBatch(caller, id));
  const { workingIds, failedIds } = await findRebuilds(db, isInBatch);
  const handedOverIds = await findHandedOver(db, isInBatch);
  const jobs = await db
    .select({
      photoId: sql<string>`${handOffs.aiPhotoId}`,
      id: photos.id,
      status: photos.status,
      hasQuestion: sql<boolean>`${hasJobWhere(isNotNull(artistJobs.waitingSince))}`,
    })
    .from(handOffs)
    .innerJoin(photos, eq(photos.id, handOffs.artistJobId))
    .where(inArray(handOffs.aiPhotoId, handedOverIds));
  return {
    handedOverIds,
    artistJobs: jobs,
    rebuildingIds: workingIds,
    failedRebuildIds: failedIds,
  };
}
