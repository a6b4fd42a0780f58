import { and, eq, inArray, isNull } from "drizzle-orm";
import { artistJobs, restorations } from "@/db/schema";
import { ARTIST_TURNAROUND } from "@/lib/domain/restorations";
import { fromNow, HOUR } from "@/lib/domain/time";
import { newWorkMail } from "../mail/artist-messages";
import { mailArtists } from "../mail/queue-mail";
import type { Transaction } from "../transaction";
import { findUser } from "../users/find-user";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { isWithArtists } from "./find-job";

/**
 * Lets a customer's new jobs into the queue, unless their address is still to be verified. Call it
 * with the customer's lock, so that a verification during an upload cannot miss the job.
 */
export async function queueJobsOf(tx: Transaction, userId: string): Promise<void> {
  if (needsVerifiedEmail(await findUser(tx.db, userId))) return;

  const open = tx.db
    .select({ id: restorations.id })
    .from(restorations)
    .where(and(eq(restorations.userId, userId), isWithArtists()));
  const queued = await tx.db
    .update(artistJobs)
    .set({ dueAt: fromNow(ARTIST_TURNAROUND) })
    .where(and(inArray(artistJobs.restorationId, open), isNull(artistJobs.dueAt)))
    .returning();
  if (queued.length === 0) return;

  // A batch arrives photo by photo, so one customer causes one mail an hour at most.
  await mailArtists(tx, newWorkMail(), `new-work:${userId}:${Math.floor(Date.now() / HOUR)}`);
}
