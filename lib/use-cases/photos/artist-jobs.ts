import { and, eq, isNull, lt, sql, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type ArtistJobRow, artistJobs, type PhotoRow, photos } from "@/db/schema";
import { isUnfinished } from "@/lib/domain/photos/photos";

export const isJobOfPhoto = eq(artistJobs.restorationId, photos.id);

export async function findJobOf(db: Database, id: string): Promise<ArtistJobRow | undefined> {
  const [job] = await db.select().from(artistJobs).where(eq(artistJobs.restorationId, id));
  return job;
}

export async function changeJob(
  db: Database,
  id: string,
  changes: Partial<ArtistJobRow>,
): Promise<void> {
  await db.update(artistJobs).set(changes).where(eq(artistJobs.restorationId, id));
}

/** A condition on photos. */
export function hasJobWhere(condition: SQL): SQL {
  return sql`exists (select from ${artistJobs} where ${isJobOfPhoto} and ${condition})`;
}

/** A condition on open jobs. The clock stands still while the customer owes an answer. */
export function isPastDue(): SQL {
  return and(lt(artistJobs.dueAt, new Date()), isNull(artistJobs.waitingSince))!;
}

/** A question lapses when its job ends. */
export function isAwaitingAnswer({ status }: PhotoRow, job: ArtistJobRow | null): boolean {
  return isUnfinished(status) && Boolean(job?.waitingSince);
}
