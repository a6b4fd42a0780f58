import { and, eq, gt, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { rateLimits } from "@/db/schema";
import { fromNow } from "@/lib/domain/time";
import { sha256 } from "@/lib/runtime/secrets";

/** A count that starts again a fixed time after its first entry. */
export interface Tally {
  name: string;
  subject: string;
}

/** Hashed, so that the table holds no addresses. */
function keyOf({ name, subject }: Tally): string {
  return `${name}:${sha256(subject)}`;
}

export async function addToTally(
  db: Database,
  tally: Tally,
  window: number,
  amount = 1,
): Promise<{ count: number; resetsAt: Date }> {
  const hasLapsed = sql`${rateLimits.resetsAt} <= now()`;
  const [row] = await db
    .insert(rateLimits)
    .values({ key: keyOf(tally), count: amount, resetsAt: fromNow(window) })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        count: sql`case when ${hasLapsed} then 0 else ${rateLimits.count} end + excluded.count`,
        resetsAt: sql`case when ${hasLapsed} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
    })
    .returning();
  return row;
}

export async function readTally(db: Database, tally: Tally): Promise<number> {
  const [row] = await db
    .select()
    .from(rateLimits)
    .where(and(eq(rateLimits.key, keyOf(tally)), gt(rateLimits.resetsAt, new Date())));
  return row?.count ?? 0;
}

export async function clearTally(db: Database, tally: Tally): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(tally)));
}
