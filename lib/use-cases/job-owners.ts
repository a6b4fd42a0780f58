import { and, eq, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { hostedCalls, orders, printOrders, photos, users } from "@/db/schema";
import type { JobName, JobRequest } from "@/lib/providers/jobs/job";

type OwnerSearch = (db: Database, ids: string[]) => Promise<{ id: string; owner: string | null }[]>;

const ownersOfPhotos: OwnerSearch = (db, ids) =>
  db.select({ id: photos.id, owner: photos.userId }).from(photos).where(inArray(photos.id, ids));

const ownersOfCalls: OwnerSearch = (db, ids) =>
  db
    .select({ id: hostedCalls.id, owner: hostedCalls.userId })
    .from(hostedCalls)
    .where(inArray(hostedCalls.id, ids));

/** For the slow jobs whose senders know only a row. The others name their owner as the queue key. */
const OWNER_SEARCHES: Partial<Record<JobName, OwnerSearch>> = {
  "make-full-size": ownersOfPhotos,
  "cut-close-ups": ownersOfPhotos,
  "call-hosted-model": ownersOfCalls,
  "take-hosted-reply": ownersOfCalls,
  "fulfil-print-order": (db, ids) =>
    db
      .select({ id: printOrders.id, owner: orders.userId })
      .from(printOrders)
      .innerJoin(orders, eq(orders.id, printOrders.orderId))
      .where(inArray(printOrders.id, ids)),
};

/** The jobs that a guest can cause, and that use the processor. */
const GUESTS_JOBS: JobName[] = [
  "restore-photo",
  "apply-touch-up",
  "cut-close-ups",
  "take-hosted-reply",
];

/** A version's job has its photo's id before a slash. */
function rowIdOf({ id }: JobRequest): string {
  return id.split("/")[0];
}

async function keyByOwner(jobs: readonly JobRequest[]): Promise<JobRequest[]> {
  const owners = new Map<string, string | null>();
  for (const [name, search] of Object.entries(OWNER_SEARCHES)) {
    const ids = jobs.filter((job) => job.name === name).map(rowIdOf);
    if (ids.length === 0) continue;
    for (const { id, owner } of await search(await getDb(), ids)) owners.set(id, owner);
  }
  return jobs.map((job) => ({ ...job, queueKey: owners.get(rowIdOf(job)) ?? job.queueKey }));
}

async function markGuestJobs(jobs: JobRequest[]): Promise<JobRequest[]> {
  const owners = jobs.flatMap(({ name, queueKey }) =>
    queueKey && GUESTS_JOBS.includes(name) ? queueKey : [],
  );
  if (owners.length === 0) return jobs;

  const db = await getDb();
  const guests = await db
    .select({ id: users.id })
    .from(users)
    .where(and(inArray(users.id, owners), eq(users.role, "guest")));
  return jobs.map((job) => ({ ...job, isForGuest: guests.some(({ id }) => id === job.queueKey) }));
}

/** Every job passes through here, so that people take turns however many jobs each has. */
export async function withOwners(jobs: readonly JobRequest[]): Promise<JobRequest[]> {
  return markGuestJobs(await keyByOwner(jobs));
}
