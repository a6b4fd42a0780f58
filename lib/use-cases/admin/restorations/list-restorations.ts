import { and, eq, ilike, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import { getDb } from "@/db/client";
import { restorations, users } from "@/db/schema";
import { FILE_NAME_PIECES, piecesOf } from "@/db/short-search";
import type { AdminRestoration, RestorationList } from "@/lib/domain/admin/records";
import type { RestorationsQuery } from "@/lib/domain/schemas/admin";
import { fullName } from "@/lib/domain/users";
import { presentRestoration } from "../../restorations/present-restoration";
import { findPage, newestFirst } from "../find-page";
import { containing, equalsIfGiven } from "../listing";
import { hasEmailContaining, isUserWhere } from "../users/search-users";

export async function loadRestorations(
  condition: SQL | undefined,
  limit: number,
): Promise<AdminRestoration[]> {
  const db = await getDb();
  const artists = alias(users, "artists");
  const rows = await db
    .select({ photo: restorations, owner: users, artist: artists })
    .from(restorations)
    .innerJoin(users, eq(users.id, restorations.userId))
    .leftJoin(artists, eq(artists.id, restorations.artistId))
    .where(condition)
    .orderBy(...newestFirst(restorations))
    .limit(limit);
  return rows.map(({ photo, owner, artist }) => ({
    ...presentRestoration(photo, owner),
    artist: artist && fullName(artist),
  }));
}

/** The trigram index needs three letters or digits in a row. Other text is narrowed by its pieces. */
function hasFileNameContaining(text: string): SQL {
  const matches = ilike(restorations.originalFileName, containing(text));
  if (/[\p{L}\p{N}]{3}/u.test(text)) return matches;
  return sql`${matches} and ${FILE_NAME_PIECES} @> ${piecesOf(text)}`;
}

function searchesFor(text: string): SQL[] {
  // Links from the dashboard and the audit log name one restoration by its id.
  const isId = z.guid().safeParse(text).success;
  return [
    hasFileNameContaining(text),
    isId ? eq(restorations.id, text) : isUserWhere(restorations.userId, hasEmailContaining(text)),
  ];
}

export async function listRestorations(query: RestorationsQuery): Promise<RestorationList> {
  const { search, isPaid } = query;
  const payment = isPaid ? isNotNull(restorations.paidOrderId) : isNull(restorations.paidOrderId);
  const filter = and(
    equalsIfGiven(restorations.status, query.status),
    equalsIfGiven(restorations.mode, query.mode),
    equalsIfGiven(restorations.userId, query.userId),
    isPaid === undefined ? undefined : payment,
  );
  const searches = search ? searchesFor(search) : undefined;
  const { ids, paging } = await findPage({ table: restorations, filter, searches }, query);
  return {
    restorations: await loadRestorations(inArray(restorations.id, ids), ids.length),
    ...paging,
  };
}
