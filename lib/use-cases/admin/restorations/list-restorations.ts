import { and, eq, ilike, inArray, isNotNull, isNull, not, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import { artistJobs, orderLines, photos, users } from "@/db/schema";
import { FILE_NAME_PIECES, piecesOf } from "@/db/short-search";
import { toDollars } from "@/lib/domain/money/money";
import type { AdminRestoration, RestorationList } from "@/lib/domain/replies/admin-records";
import type { RestorationsQuery } from "@/lib/domain/schemas/admin";
import { fullName } from "@/lib/domain/users/users";
import { isWithArtists } from "@/lib/use-cases/artist/find-job";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { isPaidLineOfPhoto } from "@/lib/use-cases/orders/find-order";
import { hasJobWhere, isJobOfPhoto, isPastDue } from "@/lib/use-cases/photos/artist-jobs";
import { presentPhoto } from "@/lib/use-cases/photos/present-photo";
import { containing } from "@/lib/use-cases/sql-parts";
import { findPage, newestFirst } from "../find-page";
import { hasIdStartingWith, idFilter } from "../id-start";
import { equalsIfGiven } from "../listing";
import { hasEmailContaining, hasNameContaining, isUserWhere } from "../users/search-users";

export async function loadPhotos(
  condition: SQL | undefined,
  limit: number,
): Promise<AdminRestoration[]> {
  const db = await getDb();
  const artists = alias(users, "artists");
  const rows = await db
    .select({
      photo: photos,
      job: artistJobs,
      owner: users,
      artist: artists,
      paidLine: orderLines,
    })
    .from(photos)
    .innerJoin(users, eq(users.id, photos.userId))
    .leftJoin(artistJobs, isJobOfPhoto)
    .leftJoin(artists, eq(artists.id, artistJobs.artistId))
    .leftJoin(orderLines, isPaidLineOfPhoto)
    .where(condition)
    .orderBy(...newestFirst(photos))
    .limit(limit);
  const prices = await getPrices(db);
  return rows.map(({ photo, job, owner, artist, paidLine }) => ({
    ...presentPhoto(photo, job, owner, prices, paidLine),
    amountPaid: paidLine && toDollars(paidLine.totalCents),
    artist: artist && fullName(artist),
    isOwnerActive: owner.isActive,
  }));
}

/** The trigram index needs three letters or digits in a row. Other text is narrowed by its pieces. */
function hasFileNameContaining(text: string): SQL {
  const matches = ilike(photos.originalFileName, containing(text));
  if (/[\p{L}\p{N}]{3}/u.test(text)) return matches;
  return sql`${matches} and ${FILE_NAME_PIECES} @> ${piecesOf(text)}`;
}

/** A whole id, or a job's number as mails, the queue, its files and the audit log write it. */
const JOB_NAME = /^(?:(?:job|restoration)[ -]?)?#?([0-9a-f]{8}(?:-[0-9a-f-]{27})?)\b/i;

function searchesFor(text: string): SQL[] {
  const id = JOB_NAME.exec(text)?.[1];
  return [
    hasFileNameContaining(text),
    isUserWhere(photos.userId, hasEmailContaining(text)),
    isUserWhere(photos.userId, hasNameContaining(text)),
    ...(id ? [hasIdStartingWith(photos.id, id)] : []),
  ];
}

function dueFilter(isOverdue: boolean | undefined): SQL | undefined {
  if (isOverdue === undefined) return undefined;
  const isOnTime = and(isNotNull(artistJobs.dueAt), not(isPastDue()))!;
  return and(isWithArtists(), hasJobWhere(isOverdue ? isPastDue() : isOnTime));
}

export async function listRestorations(query: RestorationsQuery): Promise<RestorationList> {
  const { search, isPaid } = query;
  const payment = isPaid ? isNotNull(photos.paidOrderId) : isNull(photos.paidOrderId);
  const filter = and(
    equalsIfGiven(photos.status, query.status),
    equalsIfGiven(photos.mode, query.mode),
    idFilter(photos.userId, query.userId),
    isPaid === undefined ? undefined : payment,
    dueFilter(query.isOverdue),
  );
  const searches = search ? searchesFor(search) : undefined;
  const { ids, paging } = await findPage({ table: photos, filter, searches }, query);
  return { restorations: await loadPhotos(inArray(photos.id, ids), ids.length), ...paging };
}
