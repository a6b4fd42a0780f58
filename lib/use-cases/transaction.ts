import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { users } from "@/db/schema";
import { type JobRequest, sendJobs } from "@/lib/providers/jobs";
import { logError } from "@/lib/runtime/log";
import { withOwners } from "./job-owners";

export interface Transaction {
  db: Database;
  /** The job is sent only if the transaction commits. */
  enqueue(job: JobRequest): void;
}

/** The work is already saved, so a job that cannot be sent is left for the sweep. */
export async function startJobs(jobs: readonly JobRequest[]): Promise<void> {
  await withOwners(jobs)
    .then(sendJobs)
    .catch((error: unknown) => logError("Jobs could not be sent", error));
}

export async function inTransaction<Result>(
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const jobs: JobRequest[] = [];
  const database = await getDb();
  const result = await database.transaction((db) => work({ db, enqueue: (job) => jobs.push(job) }));
  await startJobs(jobs);
  return result;
}

/** For a transaction that must first find out whose it is. */
export async function lockCustomer(db: Database, userId: string): Promise<void> {
  await db.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
}

/**
 * A transaction that first locks the customer's row. All changes to one customer's photos, cart
 * and orders take this one lock, so they take turns and cannot deadlock.
 */
export function inCustomerTransaction<Result>(
  userId: string | null,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return inTransaction(async (tx) => {
    if (userId) await lockCustomer(tx.db, userId);
    return work(tx);
  });
}
