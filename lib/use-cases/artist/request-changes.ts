import { eq, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  cartItems,
  orderLines,
  proofs,
  type RestorationRow,
  restorations,
  users,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { ARTIST_TURNAROUND } from "@/lib/domain/restorations";
import { fromNow } from "@/lib/domain/time";
import { canDoArtistWork } from "@/lib/domain/users";
import { changesReceivedMail, changesWantedMail } from "../mail/artist-messages";
import { mailShop, mailUser } from "../mail/queue-mail";
import { closeCheckout } from "../orders/close-checkout";
import { refuseIfBeingPaidFor } from "../orders/delayed-payments";
import { findOwnRestoration } from "../restorations/find-restoration";
import { inCustomerTransaction } from "../transaction";
import { requestDraft } from "./make-draft";
import { isProof, loadProofs, roundsLeftAfter } from "./proofs";

async function findChangeable(db: Database, userId: string, id: string): Promise<RestorationRow> {
  const photo = await findOwnRestoration(db, userId, id);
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

async function findWorkingArtist(db: Database, artistId: string | null): Promise<string | null> {
  if (!artistId) return null;
  const [artist] = await db.select().from(users).where(eq(users.id, artistId));
  return artist?.isActive && canDoArtistWork(artist.role) ? artistId : null;
}

/** Sends the proof back to the artist who made it, or to the queue if they have left. */
export async function requestChanges(userId: string, id: string, message: string): Promise<void> {
  await findChangeable(await getDb(), userId, id);
  await closeCheckout(userId, eq(orderLines.restorationId, id));

  await inCustomerTransaction(userId, async (tx) => {
    const { db } = tx;
    // Again, since closing the checkout may have found it paid.
    const photo = await findChangeable(db, userId, id);
    const artistId = await findWorkingArtist(db, photo.artistId);
    await db
      .update(proofs)
      .set({
        changeRequest: message,
        declineReason: null,
        changeRounds: sql`${proofs.changeRounds} + 1`,
      })
      .where(isProof(photo));
    await db
      .update(restorations)
      .set({
        artistId,
        status: artistId ? "processing" : "uploaded",
        progress: 0,
        dueAt: fromNow(ARTIST_TURNAROUND),
        retentionMailId: null,
      })
      .where(eq(restorations.id, id));
    await db.delete(cartItems).where(eq(cartItems.restorationId, id));

    await mailUser(tx, userId, changesReceivedMail(photo, message));
    if (!artistId) return mailShop(tx, changesWantedMail(id));
    await mailUser(tx, artistId, changesWantedMail(id));
    await requestDraft(tx, photo);
  });
}
