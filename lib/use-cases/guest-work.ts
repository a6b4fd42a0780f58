import { and, eq, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import { users } from "@/db/schema";
import type { JobName, JobRequest } from "@/lib/providers/jobs/job";
import { singleton } from "@/lib/runtime/singleton";
import { TurnQueue } from "@/lib/runtime/turn-queue";

/** The jobs that a guest can cause. Their queue key is their owner's id. */
const OWNERS_JOBS: JobName[] = ["restore-photo", "apply-touch-up"];

export async function markGuestJobs(jobs: readonly JobRequest[]): Promise<readonly JobRequest[]> {
  const owners = jobs.flatMap(({ name, queueKey }) =>
    queueKey && OWNERS_JOBS.includes(name) ? queueKey : [],
  );
  if (owners.length === 0) return jobs;

  const db = await getDb();
  const guests = await db
    .select({ id: users.id })
    .from(users)
    .where(and(inArray(users.id, owners), eq(users.role, "guest")));
  return jobs.map((job) => ({ ...job, isForGuest: guests.some(({ id }) => id === job.queueKey) }));
}

/** Guests' uploads and edits run one at a time, which leaves the other file turn to customers. */
export function inGuestTurn<Result>(guestId: string, work: () => Promise<Result>): Promise<Result> {
  return singleton("guest-turns", () => new TurnQueue(1)).run(guestId, work);
}
