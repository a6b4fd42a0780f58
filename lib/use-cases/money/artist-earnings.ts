import { and, eq, gte, isNull, lt, type SQL } from "drizzle-orm";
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

/** A job whose only proof was withdrawn has earned nothing, unless that has been paid out. */
export async function dropEarningsWithoutProof(db: Database, restorationId: string): Promise<void> {
  if ((await db.$count(proofs, eq(proofs.restorationId, restorationId))) > 0) return;
  await db
    .delete(artistEarnings)
    .where(and(eq(artistEarnings.restorationId, restorationId), isNull(artistEarnings.paidAt)));
}

export function isEarnedIn(month: string, months = 1): SQL | undefined {
  const { from, until } = spanOfMonths(month, months);
  return and(gte(artistEarnings.createdAt, from), lt(artistEarnings.createdAt, until));
}
