import type { ArtistJobRow, PhotoRow } from "@/db/schema";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { type JobLoss, jobLostMail } from "../mail/office-messages";
import { mailUser } from "../mail/queue-mail";
import type { Transaction } from "../transaction";
import type { Caller } from "../users/logins";

/** Whoever held the job, as it stood before the change, may be hours into it. */
export async function tellArtistOfLoss(
  tx: Transaction,
  { id, artistId = null, status }: PhotoRow & Partial<ArtistJobRow>,
  actor: Caller,
  loss: JobLoss,
): Promise<void> {
  if (isUnfinished(status) && artistId !== actor.id)
    await mailUser(tx, artistId, jobLostMail(id, loss));
}
