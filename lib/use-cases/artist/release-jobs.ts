import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistJobs, photos } from "@/db/schema";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import { changeJob, hasJobWhere } from "@/lib/use-cases/photos/artist-jobs";
import { movePhoto, movePhotos } from "@/lib/use-cases/photos/move-photos";
import type { JobLoss } from "../mail/office-messages";
import type { Transaction } from "../transaction";
import type { Caller } from "../users/logins";
import { isInQueue, selectJobs } from "./find-job";
import { tellArtistOfLoss } from "./tell-artist";

/** For an artist who leaves: their open jobs return to the queue. */
export async function releaseJobsOf(db: Database, artistId: string): Promise<void> {
  const released = await movePhotos(
    db,
    PHOTO_MOVES.released,
    hasJobWhere(eq(artistJobs.artistId, artistId)),
  );
  for (const { id } of released) await changeJob(db, id, { artistId: null });
}

/** For a customer who leaves: their open jobs leave the queue, and whoever held one is told. */
export async function unqueueJobsOf(
  tx: Transaction,
  userId: string,
  actor: Caller,
  loss: JobLoss,
): Promise<void> {
  const open = await selectJobs(tx.db).where(and(eq(photos.userId, userId), isInQueue()));
  for (const job of open) {
    await movePhoto(tx.db, PHOTO_MOVES.released, job.id);
    await changeJob(tx.db, job.id, { artistId: null, dueAt: null, waitingSince: null });
    await tellArtistOfLoss(tx, job, actor, loss);
  }
}
