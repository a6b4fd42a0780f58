import { eq, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { rateLimits } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { fromNow, HOUR, MINUTE, SECOND } from "@/lib/domain/time";
import { sha256 } from "@/lib/runtime/secrets";

const LIMITS = {
  passwordByAccount: { allowed: 10, window: 15 * MINUTE },
  loginByAddress: { allowed: 300, window: 15 * MINUTE },
  registrationByAddress: { allowed: 200, window: HOUR },
  accountMailByAccount: { allowed: 5, window: HOUR },
  resetByAddress: { allowed: 30, window: HOUR },
  supportByAddress: { allowed: 10, window: HOUR },
  studioByAccount: { allowed: 1200, window: HOUR },
  uploadByAccount: { allowed: 600, window: HOUR },
  inspectionByAccount: { allowed: 200, window: HOUR },
} as const;

export type LimitName = keyof typeof LIMITS;

/** Hashed, so that the table holds no addresses. */
function keyOf(name: LimitName, subject: string): string {
  return `${name}:${sha256(subject)}`;
}

/** Counts before the work is done, so that attempts made all at once are limited too. */
export async function countAttempt(name: LimitName, subject: string): Promise<void> {
  const { allowed, window } = LIMITS[name];
  const hasLapsed = sql`${rateLimits.resetsAt} <= now()`;
  const db = await getDb();
  const [{ count, resetsAt }] = await db
    .insert(rateLimits)
    .values({ key: keyOf(name, subject), count: 1, resetsAt: fromNow(window) })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        count: sql`case when ${hasLapsed} then 1 else ${rateLimits.count} + 1 end`,
        resetsAt: sql`case when ${hasLapsed} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
    })
    .returning();
  if (count <= allowed) return;

  const wait = Math.max(SECOND, resetsAt.getTime() - Date.now());
  const minutes = Math.ceil(wait / MINUTE);
  const waitText = minutes === 1 ? "a minute" : `${minutes} minutes`;
  throw new ShopError("rate_limited", `Too many attempts. Please try again in ${waitText}.`, {
    retryAfterSeconds: Math.ceil(wait / SECOND),
  });
}

export async function forgetAttempts(name: LimitName, subject: string): Promise<void> {
  const db = await getDb();
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(name, subject)));
}
