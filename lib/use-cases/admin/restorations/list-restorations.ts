import { and, eq, gte, ilike, inArray, isNotNull, isNull, lt, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import { artistJobs, orderLines, restorations, users } from "@/db/schema";
import { FILE_NAME_PIECES, piecesOf } from "@/db/short-search";
import { toDollars } from "@/lib/domain/money";
import type { AdminRestoration, RestorationList } from "@/lib/domain/replies/admin-records";
import type { RestorationsQuery } from "@/lib/domain/schemas/admin";
import { fullName } from "@/lib/domain/users";
import { isWithArtists } from "@/lib/use-cases/artist/find-job";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { isPaidLineOfPhoto } from "@/lib/use-cases/orders/find-order";
import { hasJobWhere, isJobOfPhoto } from "@/lib/use-cases/restorations/artist-jobs";
import { presentRestoration } from "../../restorations/present-restoration";
import { findPage, newestFirst } from "../find-page";
import { hasIdStartingWith, idFilter } from "../id-start";
import { containing, equalsIfGiven } from "../listing";
import { hasEmailContaining, hasNameContaining, isUserWhere } from "../users/search-users";

export async function loadRestorations(
  condition: SQL | undefined,
  limit: number,
): Promise<AdminRestoration[]> {
  const db = await getDb();
  const artists = alias(users, "artists");
  const rows = await db
    .select({
      photo: restorations,
      job: artistJobs,
      owner: users,
      artist: artists,
      paidLine: orderLines,
    })
    .from(restorations)
    .innerJoin(users, eq(users.id, restorations.userId))
    .leftJoin(artistJobs, isJobOfPhoto)
    .leftJoin(artists, eq(artists.id, artistJobs.artistId))
    .leftJoin(orderLines, isPaidLineOfPhoto)
    .where(condition)
    .orderBy(...newestFirst(restorations))
    .limit(limit);
  const prices = await getPrices(db);
  return rows.map(({ photo, job, owner, artist, paidLine }) => ({
    ...presentRestoration(photo, job, owner, prices, paidLine),
    amountPaid: paidLine && toDollars(paidLine.totalCents),
    artist: artist && fullName(artist),
    isOwnerActive: owner.isActive,
  }));
}

/** The trigram index needs three letters or digits in a row. Other text is narrowed by its pieces. */
function hasFileNameContaining(text: string): SQL {
  const matches = ilike(restorations.originalFileName, containing(text));
  if (/[\p{L}\p{N}]{3}/u.test(text)) return matches;
  return sql`${matches} and ${FILE_NAME_PIECES} @> ${piecesOf(text)}`;
}

/** A whole id, or a job's number as mails, the queue, its files and the audit log write it. */
const JOB_NAME = /^(?:(?:job|restoration)[ -]?)?#?([0-9a-f]{8}(?:-[0-9a-f-]{27})?)\b/i;

function searchesFor(text: string): SQL[] {
  const id = JOB_NAME.exec(text)?.[1];
  return [
    hasFileNameContaining(text),
    isUserWhere(restorations.userId, hasEmailContaining(text)),
    isUserWhere(restorations.userId, hasNameContaining(text)),
    ...(id ? [hasIdStartingWith(restorations.id, id)] : []),
  ];
}

function dueFilter(isOverdue: boolean | undefined): SQL | undefined {
  if (isOverdue === undefined) return undefined;
  return and(isWithArtists(), hasJobWhere((isOverdue ? lt : gte)(artistJobs.dueAt, new Date())));
}

export async function listRestorations(query: RestorationsQuery): Promise<RestorationList> {
  const { search, isPaid } = query;
  const payment = isPaid ? isNotNull(restorations.paidOrderId) : isNull(restorations.paidOrderId);
  const filter = and(
    equalsIfGiven(restorations.status, query.status),
    equalsIfGiven(restorations.mode, query.mode),
    idFilter(restorations.userId, query.userId),
    isPaid === undefined ? undefined : payment,
    dueFilter(query.isOverdue),
  );
  const searches = search ? searchesFor(search) : undefined;
  const { ids, paging } = await findPage({ table: restorations, filter, searches }, query);
  return {
    restorations: await loadRestorations(inArray(restorations.id, ids), ids.length),
    ...paging,
  };
}
