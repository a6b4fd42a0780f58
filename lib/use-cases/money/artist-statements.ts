import { and, count, eq, inArray, isNull, or, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { artistEarnings, artistRates, photos, users } from "@/db/schema";
import { BYTE_ORDER_MARK, csvLine } from "@/lib/domain/admin/csv";
import { ShopError } from "@/lib/domain/errors";
import { toDollars } from "@/lib/domain/money/money";
import type { ArtistMonth, Statement } from "@/lib/domain/replies/money";
import type { StatementQuery } from "@/lib/domain/schemas/money";
import { fullName } from "@/lib/domain/users/users";
import { countWhere, sumOf } from "@/lib/use-cases/sql-parts";
import type { Caller } from "@/lib/use-cases/users/logins";
import { hasItsProof, isEarnedIn } from "./artist-earnings";
import { countByRate, loadUnpaidJobs, owedByMonth } from "./unpaid-earnings";

const isItsPhoto = eq(photos.id, artistEarnings.restorationId);

/** Every artist, and anyone else who delivered work in that month or is owed; or just the one named. */
export async function listArtistMonths(month: string, artistId?: string): Promise<ArtistMonth[]> {
  const db = await getDb();
  const sums = await db
    .select({
      artistId: artistEarnings.artistId,
      jobCount: count(),
      unboughtCount: countWhere(sql`${photos.id} is not null and ${photos.paidOrderId} is null`),

      earned: sumOf(artistEarnings.cents),
      owed: sumOf(artistEarnings.cents, isNull(artistEarnings.paidAt)),
    })
    .from(artistEarnings)
    .leftJoin(photos, isItsPhoto)
    .where(and(isEarnedIn(month), artistId ? eq(artistEarnings.artistId, artistId) : undefined))
    .groupBy(artistEarnings.artistId);
  const unpaid = await loadUnpaidJobs(db, artistId);
  const workers = [...sums, ...unpaid.filter(({ cents }) => cents > 0)].flatMap(
    (row) => row.artistId ?? [],
  );
  const { id, firstName, lastName, email } = users;
  const artists = await db
    .select({ artist: { id, firstName, lastName, email }, rateCents: artistRates.cents })
    .from(users)
    .leftJoin(artistRates, eq(artistRates.artistId, id))
    .where(artistId ? eq(id, artistId) : or(eq(users.role, "artist"), inArray(id, workers)))
    .orderBy(firstName, lastName, id);

  return artists.map(({ artist, rateCents }) => {
    const own = sums.find((row) => row.artistId === artist.id);
    const ownUnpaid = unpaid.filter((jobs) => jobs.artistId === artist.id);
    return {
      artist,
      rate: rateCents && toDollars(rateCents),
      jobCount: own?.jobCount ?? 0,
      unboughtCount: own?.unboughtCount ?? 0,

      earned: toDollars(own?.earned ?? 0),
      owed: toDollars(own?.owed ?? 0),
      owedInOtherMonths: owedByMonth(ownUnpaid.filter((jobs) => jobs.month !== month)),
      unpaidRates: countByRate(ownUnpaid),
    };
  });
}

/** The artist and the owner read the same statement. It names no customer. */
export async function getStatement(
  caller: Caller,
  { month, artistId = caller.id }: StatementQuery,
): Promise<Statement> {
  const mayRead = artistId === caller.id || caller.role === "admin";
  const [summary] = mayRead ? await listArtistMonths(month, artistId) : [];
  if (!summary) throw new ShopError("not_found", "Artist not found");

  const db = await getDb();
  const rows = await db
    .select({
      earning: artistEarnings,
      photoId: photos.id,
      paidOrderId: photos.paidOrderId,
      hasProof: hasItsProof().mapWith(Boolean),
    })
    .from(artistEarnings)
    .leftJoin(photos, isItsPhoto)
    .where(and(eq(artistEarnings.artistId, artistId), isEarnedIn(month)))
    .orderBy(artistEarnings.createdAt, artistEarnings.id);
  const jobs = rows.map(
    ({ earning, photoId, paidOrderId, hasProof }): Statement["jobs"][number] => {
      const sale = paidOrderId ? "bought" : "unbought";
      const standing = hasProof ? sale : "withdrawn";
      return {
        id: earning.restorationId,
        deliveredAt: earning.createdAt.toISOString(),
        outcome: photoId ? standing : "deleted",
        pay: earning.cents && toDollars(earning.cents),
        paidAt: earning.paidAt?.toISOString() ?? null,
      };
    },
  );
  return { ...summary, month, jobs };
}

export async function* statementCsv({ artist, jobs }: Statement): AsyncGenerator<string> {
  yield (
    BYTE_ORDER_MARK +
    csvLine(["Artist", "Job", "Delivered (UTC)", "Outcome", "Pay (USD)", "Paid (UTC)"])
  );
  for (const { id, deliveredAt, outcome, pay, paidAt } of jobs)
    yield csvLine([
      fullName(artist),
      id,
      new Date(deliveredAt),
      outcome,
      pay,
      paidAt && new Date(paidAt),
    ]);
}
