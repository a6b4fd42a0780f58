import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { artistJobs, handOffs, orderLines, photos, type UserRow, users } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { type HistoryPage, type HistoryPhoto, type Restoration } from "@/lib/domain/replies/photos";
import type { HistorySearch } from "@/lib/domain/schemas/albums";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { isPaidLineOfPhoto } from "@/lib/use-cases/orders/find-order";
import type { Caller } from "@/lib/use-cases/users/logins";
import { isJobOfPhoto } from "./artist-jobs";
import { findVisibleBatch, isInBatchOf } from "./batches";
import { isVisibleTo, photoNotFound } from "./find-photo";
import { SHARING_OF_PHOTO } from "./photo-sharing";
import { presentPhoto } from "./present-photo";
import { matchesSearch } from "./search-photos";

const EVERY_PHOTO = 1_000_000_000;

export async function selectPhotos(condition: SQL | undefined): Promise<Restoration[]> {
  const db = await getDb();
  const rows = await db
    .select()
    .from(photos)
    .innerJoin(users, eq(users.id, photos.userId))
    .leftJoin(artistJobs, isJobOfPhoto)
    .leftJoin(orderLines, isPaidLineOfPhoto)
    .where(condition)
    .orderBy(photos.createdAt, photos.id);
  const prices = await getPrices(db);
  return rows.map((row) =>
    presentPhoto(row.restorations, row.artist_jobs, row.users, prices, row.order_lines),
  );
}

export async function getPhoto(caller: Caller, id: string): Promise<Restoration> {
  const [photo] = await selectPhotos(and(eq(photos.id, id), isVisibleTo(caller)));
  if (!photo) throw photoNotFound();
  return photo;
}

/** Every photo that was uploaded together with this one, in upload order. */
export async function getBatch(caller: Caller, id: string): Promise<Restoration[]> {
  return selectPhotos(isInBatchOf(await findVisibleBatch(caller, id)));
}

/** Photos of one owner in the order given, each with the AI result that it was made from. */
export async function presentHistoryPhotos(
  db: Database,
  owner: UserRow,
  ids: string[],
): Promise<HistoryPhoto[]> {
  const ai = alias(photos, "ai");
  const rows = await db
    .select({
      photo: photos,
      job: artistJobs,
      paidLine: orderLines,
      sharing: SHARING_OF_PHOTO,
      aiPhoto: { id: ai.id, version: ai.version, paidOrderId: ai.paidOrderId },
    })
    .from(photos)
    .leftJoin(artistJobs, isJobOfPhoto)
    .leftJoin(orderLines, isPaidLineOfPhoto)
    .leftJoin(handOffs, eq(handOffs.artistJobId, photos.id))
    .leftJoin(ai, eq(ai.id, handOffs.aiPhotoId))
    // One parameter, since a whole history can hold more ids than a query has room for.
    .where(sql`${photos.id} = any(string_to_array(${ids.join()}, ',')::uuid[])`);
  const prices = await getPrices(db);
  const byId = new Map(rows.map((row) => [row.photo.id, row]));
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ photo, job, paidLine, sharing, aiPhoto }) => ({
      ...presentPhoto(photo, job, owner, prices, paidLine),
      sharing,
      aiPhoto: aiPhoto && {
        id: aiPhoto.id,
        version: aiPhoto.version,
        isPaid: aiPhoto.paidOrderId !== null,
      },
    }));
}

/** Without a limit, every match. */
export async function getHistory(caller: Caller, search: HistorySearch): Promise<HistoryPage> {
  const db = await getDb();
  const { page, limit = EVERY_PHOTO } = search;
  const isMatch = await matchesSearch(db, caller.id, search);
  // Counted on the way, so that a search reads the captions once.
  const matches = await db
    .select({ id: photos.id, total: sql`count(*) over ()`.mapWith(Number) })
    .from(photos)
    .where(isMatch)
    .orderBy(desc(photos.createdAt), photos.id)
    .limit(limit)
    .offset((page - 1) * limit);
  const total = matches[0]?.total ?? (page > 1 ? await db.$count(photos, isMatch) : 0);
  const data = await presentHistoryPhotos(db, caller, idsOf(matches));
  return { data, page, total, totalPages: Math.ceil(total / limit) };
}
