import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { HOUR, MINUTE, SECOND } from "@/lib/domain/time";
import { isConfirmed, isGuest } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";
import { addToTally, clearTally } from "./tallies";

interface Limit {
  allowed: number;
  /** With either of these, the subject is a user's id. */
  forGuest?: number;
  forConfirmed?: number;
  window: number;
}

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
  // A confirmed account's take a full batch with a back and a copy of each photo, three times over.
  uploadByAccount: { allowed: 600, forGuest: 60, forConfirmed: 1800, window: HOUR },
  fileReadByAccount: { allowed: 1200, forGuest: 80, forConfirmed: 3600, window: HOUR },
  inspectionByAccount: { allowed: 600, forGuest: 60, forConfirmed: 1800, window: HOUR },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;

async function isOverLimit(name: LimitName, subject: string, count: number): Promise<boolean> {
  const { allowed, forGuest = allowed, forConfirmed = allowed }: Limit = LIMITS[name];
  if (count <= forGuest) return false;
  if (count > forConfirmed) return true;
  const db = await getDb();
  const [user] = await db.select().from(users).where(eq(users.id, subject));
  if (!user || isGuest(user)) return true;
  return count > allowed && !isConfirmed(user, getSettings());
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
