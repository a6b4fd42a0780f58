import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { UNFINISHED_STATUSES } from "@/lib/domain/restorations";
import { restorationNotFound } from "../restorations/find-restoration";
import type { Caller } from "../users/logins";

/** A job without a due time waits for its customer to confirm their address. */
export function isInQueue(): SQL | undefined {
  return and(
    eq(restorations.mode, "human"),
    inArray(restorations.status, UNFINISHED_STATUSES),
    isNotNull(restorations.dueAt),
  );
}

/** Any other restoration looks to an artist like no restoration at all. */
export async function findJob(db: Database, id: string): Promise<RestorationRow> {
  const [job] = await db
    .select()
    .from(restorations)
    .where(and(eq(restorations.id, id), isInQueue()));
  if (!job) throw restorationNotFound();
  return job;
}

export function refuseIfTaken({ artistId }: RestorationRow, artist: Caller): void {
  if (artistId !== null && artistId !== artist.id)
    throw new ShopError("conflict", "Another artist has claimed this job.");
}

export async function findClaimedJob(
  db: Database,
  artist: Caller,
  id: string,
): Promise<RestorationRow> {
  const job = await findJob(db, id);
  refuseIfTaken(job, artist);
  if (job.artistId === null) throw new ShopError("conflict", "Please claim this job first.");
  return job;
}
