import { eq, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { restorations } from "@/db/schema";
import type { HistoryFilters } from "@/lib/domain/replies/albums";
import { decadeTaken } from "@/lib/use-cases/restorations/search-photos";
import { findAlbumsOf } from "./find-album";

/** The albums, people and decades that the customer's photos have. */
export async function getHistoryFilters(userId: string): Promise<HistoryFilters> {
  const db = await getDb();
  const isOwn = eq(restorations.userId, userId);
  const people = await db
    .selectDistinct({
      name: sql<string>`jsonb_array_elements_text(${restorations.caption} -> 'people')`,
    })
    .from(restorations)
    .where(isOwn);
  const decades = await db.selectDistinct({ decade: decadeTaken }).from(restorations).where(isOwn);
  return {
    albums: (await findAlbumsOf(db, userId)).map(({ id, title }) => ({ id, title })),
    people: people.map(({ name }) => name).sort(new Intl.Collator("en").compare),
    decades: decades.flatMap(({ decade }) => decade ?? []).sort((first, second) => first - second),
  };
}
