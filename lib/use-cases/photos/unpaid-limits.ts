import { and, count, eq, gt, isNotNull, isNull, min, ne, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type PhotoRow, photos, type UserRow } from "@/db/schema";
import { describeExcess } from "@/lib/domain/photos/allowance";
import { ShopError } from "@/lib/domain/errors";
import type { Allowance, Allowances } from "@/lib/domain/replies/photos";
import type { Mode } from "@/lib/domain/photos/photos";
import { ago, DAY, SECOND } from "@/lib/domain/time";
import { isGuest } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";
import { refuseIfNoDiskForGuests } from "@/lib/use-cases/guests/room";
import { findUser } from "@/lib/use-cases/users/find-user";
import { needsVerifiedEmail } from "@/lib/use-cases/users/needs-verified-email";
import { guestAllowance, refuseIfOverGuestLimit } from "@/lib/use-cases/guests/limits";
import { addToTally, readTally, type Tally } from "@/lib/use-cases/tallies";

async function countUnpaid(
  db: Database,
  userId: string,
  mode: Mode,
  counts: SQL,
): Promise<{ total: number; oldest: Date | null }> {
  const [row] = await db
    .select({ total: count(), oldest: min(photos.createdAt) })
    .from(photos)
    .where(
      and(
        eq(photos.userId, userId),
        eq(photos.mode, mode),
        isNull(photos.paidOrderId),
        isNull(photos.clientBatchId),
        counts,
      ),
    );
  return row;
}

function deletedTally(userId: string): Tally {
  return { name: "deletedUnpaidAi", subject: userId };
}

/** Deleting a preview makes no room for another, or the daily limit would stop nobody. */
export async function noteDeletion(db: Database, photo: PhotoRow): Promise<void> {
  if (photo.clientBatchId) return;
  if (photo.mode !== "ai" || photo.paidOrderId || photo.createdAt < ago(DAY)) return;
  await addToTally(db, deletedTally(photo.userId), DAY);
}

interface Standing {
  allowance: Allowance;
  /** How long until there may be room again. */
  wait: number;
}

function allowanceOf(limit: number, used: number): Allowance {
  return { limit, remaining: Math.max(0, limit - used) };
}

/** An artist is paid for every proof, so more room is earned by buying, and not by an address alone. */
async function artistLimitOf(db: Database, user: UserRow): Promise<number> {
  const { openArtistJobs, confirmedOpenArtistJobs } = getSettings().limits;
  if (needsVerifiedEmail(user)) return openArtistJobs;
  const isBought = and(eq(photos.userId, user.id), isNotNull(photos.paidOrderId));
  return Math.min(openArtistJobs + (await db.$count(photos, isBought)), confirmedOpenArtistJobs);
}

async function artistStanding(db: Database, user: UserRow): Promise<Standing> {
  const { total } = await countUnpaid(db, user.id, "human", ne(photos.status, "error"));
  return { allowance: allowanceOf(await artistLimitOf(db, user), total), wait: DAY };
}

function aiAllowanceOf(user: UserRow, used: number): Allowance {
  const { dailyUnpaidAi, confirmedDailyUnpaidAi } = getSettings().limits;
  if (!needsVerifiedEmail(user)) return allowanceOf(confirmedDailyUnpaidAi, used);
  return {
    ...allowanceOf(dailyUnpaidAi, used),
    ...(confirmedDailyUnpaidAi > dailyUnpaidAi && { limitOnceConfirmed: confirmedDailyUnpaidAi }),
  };
}

async function aiStanding(db: Database, user: UserRow): Promise<Standing> {
  const isRecent = gt(photos.createdAt, ago(DAY));
  const { total, oldest } = await countUnpaid(db, user.id, "ai", isRecent);
  const deleted = await readTally(db, deletedTally(user.id));
  return {
    allowance: aiAllowanceOf(user, total + deleted),
    wait: oldest ? oldest.getTime() + DAY - Date.now() : DAY,
  };
}

export async function getAllowances(userId: string): Promise<Allowances> {
  const db = await getDb();
  const user = await findUser(db, userId);
  if (isGuest(user)) return { ai: await guestAllowance(db, userId), human: allowanceOf(0, 0) };
  return {
    ai: (await aiStanding(db, user)).allowance,
    human: (await artistStanding(db, user)).allowance,
  };
}

/** Previews are free for the customer but not for the shop. */
export async function refuseIfOverUnpaidLimit(
  db: Database,
  userId: string,
  mode: Mode,
  adding = 1,
): Promise<void> {
  const user = await findUser(db, userId);
  if (isGuest(user)) {
    await refuseIfOverGuestLimit(db, userId, mode, adding);
    return refuseIfNoDiskForGuests();
  }

  const { allowance, wait } = await (mode === "ai" ? aiStanding : artistStanding)(db, user);
  const excess = describeExcess(mode, allowance, adding);
  if (excess)
    throw new ShopError("rate_limited", excess, { retryAfterSeconds: Math.ceil(wait / SECOND) });
}
