import { and, eq, isNotNull, isNull, lt } from "drizzle-orm";
import { getDb } from "@/db/client";
import { hostedCalls, restorations, touchUps } from "@/db/schema";
import { ago, DAY, MINUTE } from "@/lib/domain/time";
import { type JobRequest, sendJobs } from "@/lib/providers/jobs";
import { inTransaction } from "../transaction";
import { pruneVersions } from "./prune-versions";
import { hostedJob } from "./request-hosted-help";
import { touchUpJob } from "./save-edits";

const JOBS_PER_KIND = 500;
const STALLED_AFTER = 5 * MINUTE;

async function findStalledStudioJobs(quietSince: Date): Promise<JobRequest[]> {
  const db = await getDb();
  const edits = await db
    .select({ revision: touchUps.revision, userId: restorations.userId })
    .from(touchUps)
    .innerJoin(restorations, eq(restorations.id, touchUps.restorationId))
    .where(and(eq(touchUps.status, "applying"), lt(touchUps.updatedAt, quietSince)))
    .limit(JOBS_PER_KIND);
  const calls = await db
    .select({ id: hostedCalls.id })
    .from(hostedCalls)
    .where(
      and(
        eq(hostedCalls.status, "working"),
        isNotNull(hostedCalls.restorationId),
        lt(hostedCalls.updatedAt, quietSince),
      ),
    )
    .limit(JOBS_PER_KIND);
  return [
    ...edits.map(({ revision, userId }) => touchUpJob(revision, userId)),
    ...calls.map(hostedJob),
  ];
}

/** Restarts stalled touch-ups and hosted calls, and drops what nothing needs any more. */
export async function sweepStudio({ isRestart }: { isRestart: boolean }): Promise<void> {
  await sendJobs(await findStalledStudioJobs(ago(isRestart ? 0 : STALLED_AFTER)));
  await inTransaction(async ({ db }) => {
    await pruneVersions(db);
    await db
      .delete(hostedCalls)
      .where(and(isNull(hostedCalls.restorationId), lt(hostedCalls.createdAt, ago(DAY))));
  });
}
