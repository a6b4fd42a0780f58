import { getTableColumns, and, eq, inArray, isNotNull, isNull, ne, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type ArtistJobRow, artistJobs, type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { UNFINISHED_STATUSES } from "@/lib/domain/photos/photos";
import { isJobOfPhoto } from "@/lib/use-cases/photos/artist-jobs";
import { photoNotFound } from "@/lib/use-cases/photos/find-photo";
import type { Caller } from "../users/logins";

export type Job = PhotoRow & ArtistJobRow;

/** The conditions in this file are for this query. */
export function selectJobs(db: Database) {
  return db
    .select({ ...getTableColumns(photos), ...getTableColumns(artistJobs) })
    .from(photos)
    .innerJoin(artistJobs, isJobOfPhoto);
}

export function isWithArtists(): SQL | undefined {
  return and(eq(photos.mode, "human"), inArray(photos.status, UNFINISHED_STATUSES));
}

/** A job without a due time waits for its customer to confirm their address, or to be activated. */
export function isInQueue(): SQL | undefined {
  return and(isWithArtists(), isNotNull(artistJobs.dueAt));
}

/** The engine's repair comes with a job, and would be an AI restoration for nothing. */
export function isOpenTo(artist: Caller): SQL | undefined {
  return artist.role === "admin" ? undefined : ne(photos.userId, artist.id);
}

/** Waits for its customer's answer. Once it is bought, it is out of the artist's hands. */
export function isDeliveredBy(artist: Caller): SQL | undefined {
  return and(
    eq(artistJobs.artistId, artist.id),
    eq(photos.status, "completed"),
    isNull(photos.paidOrderId),
  );
}

export async function findDeliveredJob(
  db: Database,
  artist: Caller,
  id: string,
): Promise<Job | undefined> {
  const [job] = await selectJobs(db).where(and(eq(photos.id, id), isDeliveredBy(artist)));
  return job;
}

/** Any other restoration looks to an artist like no restoration at all. */
export async function findJob(db: Database, id: string): Promise<Job> {
  const [job] = await selectJobs(db).where(and(eq(photos.id, id), isInQueue()));
  if (!job) throw photoNotFound();
  return job;
}

export function refuseIfNotFor({ artistId, userId }: Job, artist: Caller): void {
  if (userId === artist.id && artist.role !== "admin")
    throw new ShopError("conflict", "This is your own photo, so another artist must restore it.");
  if (artistId !== null && artistId !== artist.id)
    throw new ShopError("conflict", "Another artist has claimed this job.");
}

export async function findClaimedJob(db: Database, artist: Caller, id: string): Promise<Job> {
  const job = await findJob(db, id);
  refuseIfNotFor(job, artist);
  if (job.artistId === null) throw new ShopError("conflict", "Please claim this job first.");
  return job;
}
