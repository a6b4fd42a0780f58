import { and, eq, gt, inArray, isNotNull, isNull, lt, not, notInArray, or, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  artistJobs,
  hostedCalls,
  mails,
  owedFiles,
  printOrders,
  refunds,
  resultVersions,
  photos,
  touchUps,
} from "@/db/schema";
import { UNFINISHED_STATUSES } from "@/lib/domain/photos/photos";
import { ago, MINUTE } from "@/lib/domain/time";
import type { JobRequest } from "@/lib/providers/jobs";
import { selectJobs } from "@/lib/use-cases/artist/find-job";
import { keepsCrashing } from "@/lib/use-cases/results/records/crashes";
import { hasRoomForFiles } from "@/lib/use-cases/results/records/full-size-room";
import { fullSizeJob, isPhotoOfOwed } from "@/lib/use-cases/results/records/owed-files";
import { isInQueue } from "../artist/find-job";
import { draftJob } from "../artist/make-draft";
import { restoreJob } from "@/lib/use-cases/results/make/run-restoration";
import { hostedJob } from "../studio/request-hosted-help";
import { isUnapplied, touchUpJob } from "@/lib/use-cases/results/make/find-touch-up";
import { wasNeverBought } from "@/lib/use-cases/results/records/unbought-files";

const PER_KIND = 500;
const STALLED_AFTER = 5 * MINUTE;
/** A job makes four attempts, and the pause between jobs grows, so this is about three days. */
const MAX_MAIL_ATTEMPTS = 100;

export interface SweepOptions {
  /** After a restart of the in-process runner nothing is under way, so all unfinished work counts. */
  isRestart: boolean;
}

export function quietSinceFor({ isRestart }: SweepOptions): Date {
  return ago(isRestart ? 0 : STALLED_AFTER);
}

interface Search extends SweepOptions {
  db: Database;
  quietSince: Date;
}

/**
 * A photo whose owner has another in the engine is waiting, not lost. One that may have killed the
 * server goes last.
 */
async function findPhotos({ db, quietSince }: Search): Promise<JobRequest[]> {
  const { id, userId, mode, status, engineStarts, createdAt, updatedAt } = photos;
  const beingServed = db
    .select({ userId })
    .from(photos)
    .where(and(eq(mode, "ai"), eq(status, "processing"), gt(updatedAt, quietSince)));
  const rows = await db
    .select({ id, userId })
    .from(photos)
    .where(
      and(
        eq(mode, "ai"),
        inArray(status, UNFINISHED_STATUSES),
        lt(updatedAt, quietSince),
        notInArray(userId, beingServed),
      ),
    )
    .orderBy(engineStarts, createdAt)
    .limit(PER_KIND);
  return rows.map(restoreJob);
}

async function findDrafts({ db, quietSince }: Search): Promise<JobRequest[]> {
  const isPending = eq(artistJobs.draftStatus, "pending");
  const drafts = await selectJobs(db)
    .where(and(isInQueue(), isPending, lt(photos.updatedAt, quietSince)))
    .limit(PER_KIND);
  return drafts.map(draftJob);
}

async function findTouchUps({ db, quietSince }: Search): Promise<JobRequest[]> {
  const edits = await db
    .select({ id: photos.id, userId: photos.userId })
    .from(touchUps)
    .innerJoin(photos, eq(photos.id, touchUps.restorationId))
    .where(and(isUnapplied, lt(touchUps.updatedAt, quietSince)))
    .limit(PER_KIND);
  return edits.map(touchUpJob);
}

/** While the disk is full, those that have failed stay due, and go as soon as it has room. */
async function findOwedFiles({ db, isRestart }: Search): Promise<JobRequest[]> {
  const { restorationId: id, version, dueAt, failingSince } = owedFiles;
  const owed = await db
    .select({ id, version })
    .from(owedFiles)
    .innerJoin(photos, isPhotoOfOwed)
    .where(
      and(
        not(keepsCrashing()),
        isRestart ? undefined : lt(dueAt, new Date()),
        hasRoomForFiles(0) ? undefined : isNull(failingSince),
      ),
    )
    .orderBy(dueAt)
    .limit(PER_KIND);
  return owed.map(fullSizeJob);
}

/** Their job removes them. */
async function findUnboughtFiles({ db }: Search): Promise<JobRequest[]> {
  const { restorationId: id, version } = resultVersions;
  const lapsed = await db
    .select({ id, version })
    .from(resultVersions)
    .where(wasNeverBought())
    .limit(PER_KIND);
  return lapsed.map(fullSizeJob);
}

async function findHostedCalls({ db, quietSince }: Search): Promise<JobRequest[]> {
  const { id, status, restorationId, updatedAt } = hostedCalls;
  const calls = await db
    .select({ id })
    .from(hostedCalls)
    .where(and(eq(status, "working"), isNotNull(restorationId), lt(updatedAt, quietSince)))
    .limit(PER_KIND);
  return calls.map(hostedJob);
}

async function findRefunds({ db, quietSince }: Search): Promise<JobRequest[]> {
  const owed = await db
    .select({ id: refunds.id })
    .from(refunds)
    .where(and(eq(refunds.status, "requested"), lt(refunds.updatedAt, quietSince)))
    .limit(PER_KIND);
  return owed.map(({ id }) => ({ name: "issue-refund", id }));
}

async function findParcels({ db, quietSince }: Search): Promise<JobRequest[]> {
  const { status, isCancelRequested, updatedAt } = printOrders;
  const isWaitingOnUs = or(inArray(status, ["queued", "submitting"]), eq(isCancelRequested, true));
  const parcels = await db
    .select({ id: printOrders.id })
    .from(printOrders)
    .where(and(isWaitingOnUs, lt(updatedAt, quietSince)))
    .orderBy(updatedAt)
    .limit(PER_KIND);
  return parcels.map(({ id }) => ({ name: "fulfil-print-order", id }));
}

async function findMails({ db, isRestart }: Search): Promise<JobRequest[]> {
  const { sentAt, attempts, updatedAt } = mails;
  const hasPaused = sql`${updatedAt} < now() - ${attempts} * interval '4 minutes'`;
  const unsent = await db
    .select({ id: mails.id })
    .from(mails)
    .where(and(isNull(sentAt), lt(attempts, MAX_MAIL_ATTEMPTS), isRestart ? undefined : hasPaused))
    .orderBy(updatedAt)
    .limit(PER_KIND);
  return unsent.map(({ id }) => ({ name: "send-mail", id }));
}

const FINDERS = [
  findPhotos,
  findDrafts,
  findTouchUps,
  findOwedFiles,
  findUnboughtFiles,
  findHostedCalls,
  findRefunds,
  findParcels,
  findMails,
];

/** Work that the database says is unfinished and that nothing has touched lately. */
export async function findStalledJobs(options: SweepOptions): Promise<JobRequest[]> {
  const search = { db: await getDb(), ...options, quietSince: quietSinceFor(options) };
  const jobs = [];
  for (const find of FINDERS) jobs.push(...(await find(search)));
  return jobs;
}
