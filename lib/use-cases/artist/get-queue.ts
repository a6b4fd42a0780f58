import { and, eq, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type RestorationRow, restorations } from "@/db/schema";
import type { ArtistJob, ArtistQueue } from "@/lib/domain/artist-jobs";
import type { Caller } from "../users/logins";
import { isInQueue } from "./find-job";
import { loadProofs, presentProof } from "./proofs";

const WAITING_SHOWN = 50;

export async function getQueue(artist: Caller): Promise<ArtistQueue> {
  const db = await getDb();
  const byDueTime = [restorations.dueAt, restorations.id];
  const isWaiting = and(isInQueue(), isNull(restorations.artistId));
  const [mine, waiting, waitingTotal] = await Promise.all([
    db
      .select()
      .from(restorations)
      .where(and(isInQueue(), eq(restorations.artistId, artist.id)))
      .orderBy(...byDueTime),
    db
      .select()
      .from(restorations)
      .where(isWaiting)
      .orderBy(...byDueTime)
      .limit(WAITING_SHOWN),
    db.$count(restorations, isWaiting),
  ]);
  const delivered = await loadProofs(
    db,
    [...mine, ...waiting].map(({ id }) => id),
  );

  const now = new Date();
  const present = (job: RestorationRow): ArtistJob => ({
    id: job.id,
    width: job.width,
    height: job.height,
    note: job.restorationNote,
    dueAt: (job.dueAt ?? now).toISOString(),
    isOverdue: (job.dueAt ?? now) < now,
    isMine: job.artistId === artist.id,
    draftStatus: job.draftStatus,
    proofs: delivered.filter(({ restorationId }) => restorationId === job.id).map(presentProof),
  });
  return { mine: mine.map(present), waiting: waiting.map(present), waitingTotal };
}
