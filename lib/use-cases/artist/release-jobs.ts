import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { restorations } from "@/db/schema";
import { UNFINISHED_STATUSES } from "@/lib/domain/restorations";

/** For an artist who leaves: their open jobs return to the queue. */
export async function releaseJobsOf(db: Database, artistId: string): Promise<void> {
  await db
    .update(restorations)
    .set({ artistId: null, status: "uploaded" })
    .where(
      and(eq(restorations.artistId, artistId), inArray(restorations.status, UNFINISHED_STATUSES)),
    );
}
