import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { HOUR, MINUTE, SECOND } from "@/lib/domain/time";
import { addToTally, clearTally } from "./tallies";

const LIMITS = {
  passwordByAccount: { allowed: 10, window: 15 * MINUTE },
  loginByAddress: { allowed: 300, window: 15 * MINUTE },
  registrationByAddress: { allowed: 200, window: HOUR },
  accountMailByAccount: { allowed: 5, window: HOUR },
  resetByAddress: { allowed: 30, window: HOUR },
  supportByAddress: { allowed: 10, window: HOUR },
  suggestionByAddress: { allowed: 30, window: HOUR },
  suggestionByAlbum: { allowed: 100, window: HOUR },
  couponByAccount: { allowed: 30, window: HOUR },
  couponByAddress: { allowed: 60, window: HOUR },
  studioByAccount: { allowed: 1200, forGuest: 300, window: HOUR },
  // A guest's are enough to look at every page of one file, and to try again.
  uploadByAccount: { allowed: 600, forGuest: 60, window: HOUR },
  fileReadByAccount: { allowed: 1200, forGuest: 80, window: HOUR },
  inspectionByAccount: { allowed: 600, forGuest: 60, window: HOUR },
} as const;

export type LimitName = keyof typeof LIMITS;

async function isOverLimit(name: LimitName, subject: string, count: number): Promise<boolean> {
  const limit = LIMITS[name];
  if (count > limit.allowed) return true;
  if (!("forGuest" in limit) || count <= limit.forGuest) return false;
  const db = await getDb();
  return (await db.$count(users, and(eq(users.id, subject), eq(users.role, "guest")))) > 0;
}

/** Counts before the work is done, so that attempts made all at once are limited too. */
export async function countAttempt(name: LimitName, subject: string): Promise<void> {
  const { window } = LIMITS[name];
  const { count, resetsAt } = await addToTally(await getDb(), { name, subject }, window);
  if (!(await isOverLimit(name, subject, count))) return;

  const wait = Math.max(SECOND, resetsAt.getTime() - Date.now());
  const minutes = Math.ceil(wait / MINUTE);
  const waitText = minutes === 1 ? "a minute" : `${minutes} minutes`;
  throw new ShopError("rate_limited", `Too many attempts. Please try again in ${waitText}.`, {
    retryAfterSeconds: Math.ceil(wait / SECOND),
  });
}

export async function forgetAttempts(name: LimitName, subject: string): Promise<void> {
  await clearTally(await getDb(), { name, subject });
}
