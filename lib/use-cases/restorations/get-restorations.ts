import { and, count, desc, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { artistJobs, restorations, users } from "@/db/schema";
import type { HistoryPage, Restoration } from "@/lib/domain/replies/photos";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import type { Caller } from "../users/logins";
import { isJobOfPhoto } from "./artist-jobs";
import { findVisibleBatch, isInBatchOf } from "./batches";
import { isVisibleTo, restorationNotFound } from "./find-restoration";
import { presentRestoration } from "./present-restoration";

export async function selectRestorations(condition: SQL | undefined): Promise<Restoration[]> {
  const db = await getDb();
  const rows = await db
    .select()
    .from(restorations)
    .innerJoin(users, eq(users.id, restorations.userId))
    .leftJoin(artistJobs, isJobOfPhoto)
    .where(condition)
    .orderBy(restorations.createdAt, restorations.id);
  const prices = await getPrices(db);
  return rows.map((row) =>
    presentRestoration(row.restorations, row.artist_jobs, row.users, prices),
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

/** Without a limit, the whole history. */
export async function getHistory(
  caller: Caller,
  { page, limit }: { page: number; limit?: number },
): Promise<HistoryPage> {
  const db = await getDb();
  const isOwn = eq(restorations.userId, caller.id);
  const [{ total }] = await db.select({ total: count() }).from(restorations).where(isOwn);
  const pageSize = limit ?? Math.max(total, 1);
  const rows = await db
    .select()
    .from(restorations)
    .leftJoin(artistJobs, isJobOfPhoto)
    .where(isOwn)
    .orderBy(desc(restorations.createdAt), restorations.id)
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  const prices = await getPrices(db);
  const data = rows.map((row) =>
    presentRestoration(row.restorations, row.artist_jobs, caller, prices),
  );
  return { data, page, total, totalPages: Math.ceil(total / pageSize) };
}
