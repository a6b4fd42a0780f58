import { eq, sql, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type ArtistJobRow, artistJobs, photos } from "@/db/schema";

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
