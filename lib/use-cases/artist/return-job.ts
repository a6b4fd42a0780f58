import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { cartItems, type RestorationRow, restorations, users } from "@/db/schema";
import { ARTIST_TURNAROUND } from "@/lib/domain/restorations";
import { fromNow } from "@/lib/domain/time";
import { canDoArtistWork } from "@/lib/domain/users";
import type { Transaction } from "../transaction";
import { requestDraft } from "./make-draft";

async function findWorkingArtist(db: Database, job: RestorationRow): Promise<string | null> {
  if (!job.artistId) return null;
  const [artist] = await db.select().from(users).where(eq(users.id, job.artistId));
  if (!artist?.isActive || !canDoArtistWork(artist.role)) return null;
  return artist.id === job.userId && artist.role !== "admin" ? null : artist.id;
}

/**
 * Takes a proof off sale and gives the job back to its artist, whose id it returns, or to the queue
 * if they have left. Close the customer's checkout first.
 */
export async function returnJob(tx: Transaction, job: RestorationRow): Promise<string | null> {
  const artistId = await findWorkingArtist(tx.db, job);
  await tx.db
    .update(restorations)
    .set({
      artistId,
      status: artistId ? "processing" : "uploaded",
      progress: 0,
      dueAt: fromNow(ARTIST_TURNAROUND),
      retentionMailId: null,
    })
    .where(eq(restorations.id, job.id));
  await tx.db.delete(cartItems).where(eq(cartItems.restorationId, job.id));
  if (artistId) await requestDraft(tx, job);
  return artistId;
}
