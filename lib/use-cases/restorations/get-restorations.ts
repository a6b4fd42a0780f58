import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { artistJobs, handOffs, orderLines, restorations, type UserRow, users } from "@/db/schema";
import { type HistoryPage, type HistoryPhoto, type Restoration } from "@/lib/domain/replies/photos";
import type { HistorySearch } from "@/lib/domain/schemas/albums";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { isPaidLineOfPhoto } from "../orders/find-order";
import type { Caller } from "../users/logins";
import { isJobOfPhoto } from "./artist-jobs";
import { findVisibleBatch, isInBatchOf } from "./batches";
import { isVisibleTo, restorationNotFound } from "./find-restoration";
import { SHARING_OF_PHOTO } from "./photo-sharing";
import { presentRestoration } from "./present-restoration";
import { matchesSearch } from "./search-photos";

const EVERY_PHOTO = 1_000_000_000;

export async function selectRestorations(condition: SQL | undefined): Promise<Restoration[]> {
  const db = await getDb();
  const rows = await db
    .select()
    .from(restorations)
    .innerJoin(users, eq(users.id, restorations.userId))
    .leftJoin(artistJobs, isJobOfPhoto)
    .leftJoin(orderLines, isPaidLineOfPhoto)
    .where(condition)
    .orderBy(restorations.createdAt, restorations.id);
  const prices = await getPrices(db);
  return rows.map((row) =>
    presentRestoration(row.restorations, row.artist_jobs, row.users, prices, row.order_lines),
  );
}

export async function getRestoration(caller: Caller, id: string): Promise<Restoration> {
  const [restoration] = await selectRestorations(and(eq(restorations.id, id), isVisibleTo(caller)));
  if (!restoration) throw restorationNotFound();
  return restoration;
}

/** Every photo that was uploaded together with this one, in upload order. */
export async function getBatch(caller: Caller, id: string): Promise<Restoration[]> {
  return selectRestorations(isInBatchOf(await findVisibleBatch(caller, id)));
}

/** Photos of one owner in the order given, each with the AI result that it was made from. */
export async function presentHistoryPhotos(
  db: Database,
  owner: UserRow,
  ids: string[],
): Promise<HistoryPhoto[]> {
  const ai = alias(restorations, "ai");
  const rows = await db
    .select({
      photo: restorations,
      job: artistJobs,
      paidLine: orderLines,
      sharing: SHARING_OF_PHOTO,
      aiPhoto: { id: ai.id, version: ai.version, paidOrderId: ai.paidOrderId },
    })
    .from(restorations)
    .leftJoin(artistJobs, isJobOfPhoto)
    .leftJoin(orderLines, isPaidLineOfPhoto)
    .leftJoin(handOffs, eq(handOffs.artistJobId, restorations.id))
    .leftJoin(ai, eq(ai.id, handOffs.aiPhotoId))
    // One parameter, since a whole history can hold more ids than a query has room for.
    .where(sql`${restorations.id} = any(string_to_array(${ids.join()}, ',')::uuid[])`);
  const prices = await getPrices(db);
  const byId = new Map(rows.map((row) => [row.photo.id, row]));
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ photo, job, paidLine, sharing, aiPhoto }) => ({
      ...presentRestoration(photo, job, owner, prices, paidLine),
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
  const found = await db
    .select({ id: restorations.id, total: sql`count(*) over ()`.mapWith(Number) })
    .from(restorations)
    .where(isMatch)
    .orderBy(desc(restorations.createdAt), restorations.id)
    .limit(limit)
    .offset((page - 1) * limit);
  const total = found[0]?.total ?? (page > 1 ? await db.$count(restorations, isMatch) : 0);
  const data = await presentHistoryPhotos(
    db,
    caller,
    found.map(({ id }) => id),
  );
  return { data, page, total, totalPages: Math.ceil(total / limit) };
}
