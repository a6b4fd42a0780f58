import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { photos, users } from "@/db/schema";
import { ARTIST_TURNAROUND } from "@/lib/domain/photos/photos";
import { fromNow } from "@/lib/domain/time";
import { canDoArtistWork } from "@/lib/domain/users/users";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import { changeJob } from "@/lib/use-cases/photos/artist-jobs";
import { takePhotosOut } from "../orders/take-out-of-carts";
import type { Transaction } from "../transaction";
import { movePhoto } from "@/lib/use-cases/photos/move-photos";
import { type Job, selectJobs } from "./find-job";
import { requestDraft } from "./make-draft";
import { mayQueueJobs } from "./queue-jobs";

async function findWorkingArtist(db: Database, job: Job): Promise<string | null> {
  if (!job.artistId) return null;
  const [artist] = await db.select().from(users).where(eq(users.id, job.artistId));
  if (!artist?.isActive || !canDoArtistWork(artist.role)) return null;
  return artist.id === job.userId && artist.role !== "admin" ? null : artist.id;
}

/** Gives a job that had ended new time, and returns it as it then stands. Its artist keeps it if they can. */
export async function restartJob(tx: Transaction, id: string): Promise<Job> {
  const [job] = await selectJobs(tx.db).where(eq(photos.id, id));
  const restart = (await mayQueueJobs(tx.db, job.userId))
    ? { artistId: await findWorkingArtist(tx.db, job), dueAt: fromNow(ARTIST_TURNAROUND) }
    : { artistId: null, dueAt: null };
  await changeJob(tx.db, id, { ...restart, waitingSince: null });
  if (restart.artistId) await requestDraft(tx, job);
  return { ...job, ...restart, waitingSince: null };
}

/**
 * Takes a proof off sale and gives the job back to its artist, whose id it returns, or to the queue
 * if they have left. Close the customer's checkout first.
 */
export async function returnJob(tx: Transaction, id: string): Promise<string | null> {
  const { artistId } = await restartJob(tx, id);
  const move = artistId ? PHOTO_MOVES.returnedToArtist : PHOTO_MOVES.returnedToQueue;
  await movePhoto(tx.db, move, id, { retentionMailId: null });
  await takePhotosOut(tx.db, eq(photos.id, id), "proof_returned");
  return artistId;
}
