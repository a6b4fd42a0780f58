import { eq, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { orderLines, proofs, type PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { changesReceivedMail, changesWantedMail } from "../mail/artist-messages";
import { mailShop, mailUser } from "../mail/queue-mail";
import { closeCheckout } from "../orders/close-checkout";
import { refuseIfBeingPaidFor } from "../orders/delayed-payments";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { inCustomerTransaction } from "../transaction";
import { isProof, loadProofs, roundsLeftAfter } from "./proofs";
import { returnJob } from "./return-job";

async function findChangeable(db: Database, userId: string, id: string): Promise<PhotoRow> {
  const photo = await findOwnPhoto(db, userId, id);
  if (photo.mode !== "human")
    throw new ShopError("conflict", "Only an artist's work can be sent back for changes.");
  if (photo.paidOrderId)
    throw new ShopError(
      "already_paid",
      "You have bought this photo. Please contact support about changes.",
    );
  if (photo.status !== "completed")
    throw new ShopError("not_ready", "There is no proof waiting for your answer.");
  if (roundsLeftAfter(await loadProofs(db, [id])) === 0)
    throw new ShopError(
      "conflict",
      "No rounds of changes are left for this photo. Please contact support.",
    );
  await refuseIfBeingPaidFor(db, id);
  return photo;
}

/** Sends the proof back to the artist who made it, or to the queue if they have left. */
export async function requestChanges(userId: string, id: string, message: string): Promise<void> {
  await findChangeable(await getDb(), userId, id);
  await closeCheckout(userId, eq(orderLines.restorationId, id));

  await inCustomerTransaction(userId, async (tx) => {
    const { db } = tx;
    // Again, since closing the checkout may have found it paid.
    const photo = await findChangeable(db, userId, id);
    await db
      .update(proofs)
      .set({
        changeRequest: message,
        declineReason: null,
        changeRounds: sql`${proofs.changeRounds} + 1`,
      })
      .where(isProof(photo));
    const artistId = await returnJob(tx, id);

    await mailUser(tx, userId, changesReceivedMail(photo, message));
    if (!artistId) return mailShop(tx, changesWantedMail(id));
    await mailUser(tx, artistId, changesWantedMail(id));
  });
}
