import { proofs } from "@/db/schema";
import { declinedError } from "@/lib/domain/photos/artist-jobs";
import type { FileSource } from "@/lib/domain/schemas/photos";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import { changeJob } from "@/lib/use-cases/photos/artist-jobs";
import { recordAction } from "../record-action";
import { declinedMail } from "../mail/artist-messages";
import { mailUser } from "../mail/queue-mail";
import { withLockedPhoto } from "@/lib/use-cases/photos/lock-photo";
import type { Caller } from "../users/logins";
import { movePhoto } from "@/lib/use-cases/photos/move-photos";
import { deliverResult } from "./deliver-result";
import { findClaimedJob, findJob, refuseIfNotFor } from "./find-job";
import { requestDraft } from "./make-draft";
import { isProof } from "./proofs";

/** The lock makes two claims take turns, and the second then finds the job taken. */
export function claimJob(artist: Caller, id: string): Promise<void> {
  return withLockedPhoto(id, async (tx) => {
    const job = await findJob(tx.db, id);
    refuseIfNotFor(job, artist);
    if (job.artistId === artist.id) return;

    await movePhoto(tx.db, PHOTO_MOVES.claimed, id);
    await changeJob(tx.db, id, { artistId: artist.id });
    await requestDraft(tx, job);
    await recordAction(tx.db, artist, "restoration.claim", id);
  });
}

export function releaseJob(artist: Caller, id: string): Promise<void> {
  return withLockedPhoto(id, async ({ db }) => {
    await findClaimedJob(db, artist, id);
    await movePhoto(db, PHOTO_MOVES.released, id);
    await changeJob(db, id, { artistId: null });
    await recordAction(db, artist, "restoration.release", id);
  });
}

/** Ends the job. Where only changes are declined, the last proof is for sale again. */
export function declineJob(artist: Caller, id: string, reason: string): Promise<void> {
  return withLockedPhoto(id, async (tx) => {
    const job = await findClaimedJob(tx.db, artist, id);
    const hasProof = job.version > 0;
    if (hasProof) await movePhoto(tx.db, PHOTO_MOVES.changesDeclined, id);
    else await movePhoto(tx.db, PHOTO_MOVES.declined, id, { error: declinedError(reason) });
    await tx.db.update(proofs).set({ declineReason: reason }).where(isProof(job));
    await mailUser(tx, job.userId, declinedMail(job, reason, hasProof));
    await recordAction(tx.db, artist, "restoration.decline", id);
  });
}

export function deliverJob(artist: Caller, id: string, source: FileSource): Promise<void> {
  return deliverResult(artist, source, (db) => findClaimedJob(db, artist, id));
}
