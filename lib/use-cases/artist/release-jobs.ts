import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistJobs } from "@/db/schema";
import { PHOTO_MOVES } from "@/lib/domain/photo-moves";
import { changeJob, hasJobWhere } from "@/lib/use-cases/restorations/artist-jobs";
import { movePhotos } from "../restorations/move-photos";

/** For an artist who leaves: their open jobs return to the queue. */
export async function releaseJobsOf(db: Database, artistId: string): Promise<void> {
  const released = await movePhotos(
    db,
    PHOTO_MOVES.released,
    hasJobWhere(eq(artistJobs.artistId, artistId)),
  );
  for (const { id } of released) await changeJob(db, id, { artistId: null });
}
