import { setTimeout as sleep } from "node:timers/promises";
import { and, inArray, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { photos } from "@/db/schema";
import type { JobStatus } from "@/lib/domain/replies/photos";
import { SECOND } from "@/lib/domain/time";
import { singleton } from "@/lib/runtime/singleton";
import type { Caller } from "@/lib/use-cases/users/logins";
import { isVisibleTo, photoNotFound } from "./find-photo";

const READ_INTERVAL = SECOND;

/** The jobs that will be read together next. */
interface Round {
  ids: Set<string>;
  statuses: Promise<Map<string, JobStatus>>;
}

async function selectStatuses(ids: string[], condition?: SQL): Promise<JobStatus[]> {
  const db = await getDb();
  const { id, status, progress, error } = photos;
  return db
    .select({ jobId: id, status, progress, error })
    .from(photos)
    .where(and(inArray(id, ids), condition));
}

/** Leaves out ids that the caller may not see, and fails if that is all of them. */
export async function getJobStatuses(caller: Caller, ids: string[]): Promise<JobStatus[]> {
  const jobs = await selectStatuses(ids, isVisibleTo(caller));
  if (jobs.length === 0) throw photoNotFound();
  return jobs;
}

function nextRound(): Round {
  const next = singleton<{ round?: Round }>("job-status-round", () => ({}));
  if (next.round) return next.round;

  const ids = new Set<string>();
  const statuses = sleep(READ_INTERVAL).then(async () => {
    next.round = undefined;
    return new Map((await selectStatuses([...ids])).map((job) => [job.jobId, job]));
  });
  return (next.round = { ids, statuses });
}

/**
 * The same jobs within a second from now, less any that were deleted. Everyone who is waiting in
 * this process shares one query.
 */
export async function followJobs(jobs: JobStatus[]): Promise<JobStatus[]> {
  const round = nextRound();
  for (const { jobId } of jobs) round.ids.add(jobId);
  const statuses = await round.statuses;
  return jobs.flatMap(({ jobId }) => statuses.get(jobId) ?? []);
}
