import { and, eq, inArray, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistJobs, photos } from "@/db/schema";
import { ARTIST_TURNAROUND } from "@/lib/domain/photos/photos";
import { fromNow, HOUR } from "@/lib/domain/time";
import { newWorkMail } from "../mail/artist-messages";
import { mailArtists } from "../mail/queue-mail";
import type { Transaction } from "../transaction";
import { findUser } from "../users/find-user";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { isWithArtists } from "./find-job";

/** Artists are paid whether or not a proof is bought, so they work only for someone who can buy it. */
export async function mayQueueJobs(db: Database, userId: string): Promise<boolean> {
  const customer = await findUser(db, userId);
  return customer.isActive && !needsVerifiedEmail(customer);
}

/**
 * Lets a customer's waiting jobs into the queue, if they may enter it. Call it with the customer's
 * lock, so that a verification during an upload cannot miss the job.
 */
export async function queueJobsOf(tx: Transaction, userId: string): Promise<void> {
  if (!(await mayQueueJobs(tx.db, userId))) return;

  const open = tx.db
    .select({ id: photos.id })
    .from(photos)
    .where(and(eq(photos.userId, userId), isWithArtists()));
  const queued = await tx.db
    .update(artistJobs)
    .set({ dueAt: fromNow(ARTIST_TURNAROUND) })
    .where(and(inArray(artistJobs.restorationId, open), isNull(artistJobs.dueAt)))
    .returning();
  if (queued.length === 0) return;

  // A batch arrives photo by photo, so one customer causes one mail an hour at most.
  await mailArtists(tx, newWorkMail(), `new-work:${userId}:${Math.floor(Date.now() / HOUR)}`);
}
