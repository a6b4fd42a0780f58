import { and, desc, eq, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import { artistJobs, type ProofRow, photos } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import type { ArtistJob, ArtistQueue } from "@/lib/domain/replies/artist";
import { isAwaitingAnswer } from "@/lib/use-cases/photos/artist-jobs";
import type { Caller } from "../users/logins";
import { isDeliveredBy, isInQueue, isOpenTo, type Job, selectJobs } from "./find-job";
import { loadProofs, mayWithdraw, presentProof } from "./proofs";

const WAITING_SHOWN = 50;
const DELIVERED_SHOWN = 20;

export async function getQueue(artist: Caller): Promise<ArtistQueue> {
  const db = await getDb();
  const byDueTime = [artistJobs.dueAt, photos.id];
  const isWaiting = and(isInQueue(), isNull(artistJobs.artistId), isOpenTo(artist));
  const [mine, waiting, waitingTotal, delivered] = await Promise.all([
    selectJobs(db)
      .where(and(isInQueue(), eq(artistJobs.artistId, artist.id)))
      .orderBy(...byDueTime),
    selectJobs(db)
      .where(isWaiting)
      .orderBy(...byDueTime)
      .limit(WAITING_SHOWN),
    db.$count(selectJobs(db).where(isWaiting).as("waiting")),
    selectJobs(db)
      .where(isDeliveredBy(artist))
      .orderBy(desc(photos.updatedAt))
      .limit(DELIVERED_SHOWN),
  ]);
  const proofs = await loadProofs(db, idsOf([...mine, ...waiting, ...delivered]));

  const now = new Date();
  const proofsOf = (job: Job): ProofRow[] =>
    proofs.filter(({ restorationId }) => restorationId === job.id);
  const present = (job: Job): ArtistJob => ({
    id: job.id,
    width: job.width,
    height: job.height,
    note: job.restorationNote,
    dueAt: (job.dueAt ?? now).toISOString(),
    isOverdue: job.status !== "completed" && !job.waitingSince && (job.dueAt ?? now) < now,
    questions: job.questions,
    isAwaitingAnswer: isAwaitingAnswer(job, job),
    isMine: job.artistId === artist.id,
    draftStatus: job.draftStatus,
    draftNote: job.draftNote,
    hasRebuiltDraft: job.hasRebuiltDraft,
    spotCount: job.spots.length,
    hasReference: job.hasReference,
    proofs: proofsOf(job).map(presentProof),
    withdrawableVersions: proofsOf(job)
      .filter((proof) => job.artistId === artist.id && mayWithdraw(artist, proof))
      .map(({ version }) => version),
  });
  return {
    mine: mine.map(present),
    waiting: waiting.map(present),
    waitingTotal,
    delivered: delivered.map(present),
  };
}
