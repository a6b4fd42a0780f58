import { setTimeout as sleep } from "node:timers/promises";
import { and, ne } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { resultVersions, type VersionRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { fromNow, MINUTE, SECOND } from "@/lib/domain/time";
import type { JobRequest } from "@/lib/providers/jobs/job";
import { stopping } from "@/lib/runtime/stopping";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { startJobs } from "@/lib/use-cases/transaction";
import { findVersion, isVersion } from "./result-versions";

/** Less than the 300 seconds that a serverless function may run. */
const LONGEST_WAIT = 4 * MINUTE;
const POLL_INTERVAL = SECOND / 4;

/** Asks until a job has given an answer. */
export async function awaitJob<Answer>(
  ask: () => Promise<Answer | undefined>,
  tooSlow: string,
): Promise<Answer> {
  const deadline = fromNow(LONGEST_WAIT);
  while (new Date() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(POLL_INTERVAL, undefined, { signal: stopping });
  }
  throw new ShopError("not_ready", tooSlow, { retryAfterSeconds: 10 });
}

export function fullSizeJob({ id, version }: ResultVersion): JobRequest {
  return { name: "make-full-size", id: `${id}/${version}`, queueKey: id };
}

export function versionOfJob(jobId: string): ResultVersion {
  const [id, version] = jobId.split("/");
  return { id, version: Number(version) };
}

export async function setFullSize(
  db: Database,
  result: ResultVersion,
  fullSize: VersionRow["fullSize"],
): Promise<void> {
  await db
    .update(resultVersions)
    .set({ fullSize })
    .where(and(isVersion(result), ne(resultVersions.fullSize, "stored")));
}

/** Returns once the version's full-size files exist. Whoever waits sends the job, so none is lost. */
export async function ensureFullSize(result: ResultVersion): Promise<void> {
  const db = await getDb();
  async function isStored(): Promise<true | undefined> {
    const row = await findVersion(db, result);
    if (!row) throw new ShopError("not_found", "This file is no longer stored.");
    if (row.fullSize === "failed")
      throw new ShopError(
        "service_unavailable",
        "We could not make the full-size picture. Your photo is safe, so please try again.",
      );
    return row.fullSize === "stored" || undefined;
  }
  if ((await findVersion(db, result))?.fullSize === "stored") return;
  await setFullSize(db, result, "absent");
  await startJobs([fullSizeJob(result)]);
  await awaitJob(
    isStored,
    "The full-size picture is still being made. Please try again in a moment.",
  );
}
