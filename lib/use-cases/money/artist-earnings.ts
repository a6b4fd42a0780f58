import { and, eq, gte, isNull, lt, not, sql, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistEarnings, artistRates, proofs } from "@/db/schema";
import { spanOfMonths } from "@/lib/domain/admin/months";

/** A job earns once per artist, whatever rounds of changes follow, and whether or not it is bought. */
export async function noteDelivery(
  db: Database,
  artistId: string,
  job: { id: string; userId: string },
): Promise<void> {
  const [rate] = await db.select().from(artistRates).where(eq(artistRates.artistId, artistId));
  await db
    .insert(artistEarnings)
    .values({ restorationId: job.id, artistId, customerId: job.userId, cents: rate?.cents })
    .onConflictDoNothing();
}

/** A condition on earnings: one of that artist's own proofs of the job still stands. */
export function hasItsProof(): SQL {
  const isItsProof = and(
    eq(proofs.restorationId, artistEarnings.restorationId),
    sql`${proofs.artistId} is not distinct from ${artistEarnings.artistId}`,
  );
  return sql`exists (select from ${proofs} where ${isItsProof})`;
}

/** An artist whose proofs were all withdrawn has earned nothing. A payment made stays on record. */
export async function dropEarningsWithoutProof(db: Database, restorationId: string): Promise<void> {
  await db
    .delete(artistEarnings)
    .where(
      and(
        eq(artistEarnings.restorationId, restorationId),
        isNull(artistEarnings.paidAt),
        not(hasItsProof()),
      ),
    );
}

export function isEarnedIn(month: string, months = 1): SQL | undefined {
  const { from, until } = spanOfMonths(month, months);
  return and(gte(artistEarnings.createdAt, from), lt(artistEarnings.createdAt, until));
}
