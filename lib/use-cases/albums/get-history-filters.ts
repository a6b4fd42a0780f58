import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { photos } from "@/db/schema";
import { listPeople } from "@/lib/domain/albums/people";
import type { HistoryFilters } from "@/lib/domain/replies/albums";
import { decadeTaken, findSpellingsOfPeople } from "@/lib/use-cases/photos/search-photos";
import { findAlbumsOf } from "./find-album";

/** The albums, people and decades that the customer's photos have. */
export async function getHistoryFilters(userId: string): Promise<HistoryFilters> {
  const db = await getDb();
  const isOwn = eq(photos.userId, userId);
  const decades = await db.selectDistinct({ decade: decadeTaken }).from(photos).where(isOwn);
  return {
    albums: (await findAlbumsOf(db, userId)).map(({ id, title }) => ({ id, title })),
    people: listPeople(await findSpellingsOfPeople(db, userId)),
    decades: decades.flatMap(({ decade }) => decade ?? []).sort((first, second) => first - second),
  };
}
