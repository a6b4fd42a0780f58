import { and, eq, inArray, isNull } from "drizzle-orm";
import { restorations } from "@/db/schema";
import { ARTIST_TURNAROUND, UNFINISHED_STATUSES } from "@/lib/domain/restorations";
import { fromNow, HOUR } from "@/lib/domain/time";
import { newWorkMail } from "../mail/artist-messages";
import { mailArtists } from "../mail/queue-mail";
import type { Transaction } from "../transaction";
import { findUser } from "../users/find-user";
import { needsVerifiedEmail } from "../users/needs-verified-email";

/**
 * Lets a customer's new jobs into the queue, unless their address is still to be verified. Call it
 * with the customer's lock, so that a verification during an upload cannot miss the job.
 */
export async function queueJobsOf(tx: Transaction, userId: string): Promise<void> {
  if (needsVerifiedEmail(await findUser(tx.db, userId))) return;

  const queued = await tx.db
    .update(restorations)
    .set({ dueAt: fromNow(ARTIST_TURNAROUND) })
    .where(
      and(
        eq(restorations.userId, userId),
        eq(restorations.mode, "human"),
        inArray(restorations.status, UNFINISHED_STATUSES),
        isNull(restorations.dueAt),
      ),
    )
    .returning({ id: restorations.id });
  if (queued.length === 0) return;

  // A batch arrives photo by photo, so one customer causes one mail an hour at most.
  await mailArtists(tx, newWorkMail(), `new-work:${userId}:${Math.floor(Date.now() / HOUR)}`);
}
