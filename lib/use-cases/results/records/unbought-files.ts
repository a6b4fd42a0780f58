// Full sizes are started when a checkout opens, so that they are ready at payment.
import { and, eq, inArray, isNotNull, isNull, lt, or, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { photos, resultVersions } from "@/db/schema";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { ago, DAY } from "@/lib/domain/time";
import { getStorage } from "@/lib/providers/storage";
import { resultKey, type ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { fullSizeJob } from "./owed-files";
import { isVersion } from "./result-versions";

/** A checkout may be left, so the rest of a large order waits for its payment. */
const MOST_STARTED = 5;
const KEPT = DAY;
const FULL_COPIES = ["full.jpg", "full.png", "unadjusted.jpg"] as const;

export function wasNeverBought(): SQL {
  return lt(resultVersions.unboughtSince, ago(KEPT));
}

export function startFullSizes(userId: string, photoIds: string[]): Promise<void> {
  return inCustomerTransaction(userId, async ({ db, enqueue }) => {
    const unpaid = await db
      .select({ id: photos.id, version: photos.version })
      .from(photos)
      .where(and(inArray(photos.id, photoIds), isNull(photos.paidOrderId)))
      .orderBy(photos.createdAt)
      .limit(MOST_STARTED);
    const { fullSize, unboughtSince } = resultVersions;
    for (const result of unpaid) {
      const [made] = await db
        .update(resultVersions)
        .set({ unboughtSince: new Date() })
        .where(and(isVersion(result), or(eq(fullSize, "absent"), isNotNull(unboughtSince))))
        .returning();
      if (made?.fullSize === "absent") enqueue(fullSizeJob(result));
    }
  });
}

/** Runs in the job that makes these files, so that it cannot remove what a new purchase has just made. */
export async function dropIfNeverBought(result: ResultVersion): Promise<boolean> {
  const db = await getDb();
  const [lapsed] = await db
    .update(resultVersions)
    .set({ fullSize: "absent", unboughtSince: null })
    .where(and(isVersion(result), wasNeverBought()))
    .returning();
  if (!lapsed) return false;
  for (const option of RESULT_OPTIONS) {
    for (const copy of FULL_COPIES)
      await getStorage().removeFolder(resultKey(result, option, copy));
  }
  return true;
}
