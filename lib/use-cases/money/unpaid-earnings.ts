import { and, count, eq, isNotNull, isNull, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistEarnings } from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import type { ArtistMonth } from "@/lib/domain/replies/money";

/** One artist's unpaid jobs of one month at one rate. */
interface UnpaidJobs {
  artistId: string | null;
  month: string;
  cents: number;
  jobCount: number;
}

/** Of every month, oldest first. Jobs that have no rate yet are left out. */
export function loadUnpaidJobs(db: Database, artistId?: string): Promise<UnpaidJobs[]> {
  const month = sql<string>`to_char(${artistEarnings.createdAt} at time zone 'UTC', 'YYYY-MM')`;
  return db
    .select({
      artistId: artistEarnings.artistId,
      month,
      cents: sql`${artistEarnings.cents}`.mapWith(Number),
      jobCount: count(),
    })
    .from(artistEarnings)
    .where(
      and(
        isNull(artistEarnings.paidAt),
        isNotNull(artistEarnings.cents),
        artistId ? eq(artistEarnings.artistId, artistId) : undefined,
      ),
    )
    .groupBy(artistEarnings.artistId, month, artistEarnings.cents)
    .orderBy(month, artistEarnings.cents);
}

export function owedByMonth(unpaid: UnpaidJobs[]): ArtistMonth["owedInOtherMonths"] {
  const months = [...new Set(unpaid.map(({ month }) => month))];
  return months
    .map((month) => {
      const own = unpaid.filter((jobs) => jobs.month === month);
      return { month, owed: toDollars(sum(own.map(({ cents, jobCount }) => cents * jobCount))) };
    })
    .filter(({ owed }) => owed > 0);
}

export function countByRate(unpaid: UnpaidJobs[]): ArtistMonth["unpaidRates"] {
  const rates = [...new Set(unpaid.map(({ cents }) => cents))];
  return rates.map((cents) => ({
    rate: toDollars(cents),
    jobCount: sum(unpaid.filter((jobs) => jobs.cents === cents).map(({ jobCount }) => jobCount)),
  }));
}
