import { and, count, eq, gt, isNull, min, ne, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Mode } from "@/lib/domain/restorations";
import { ago, DAY, SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { addToTally, readTally, type Tally } from "../tallies";

async function countUnpaid(
  db: Database,
  userId: string,
  mode: Mode,
  counts: SQL,
): Promise<{ total: number; oldest: Date | null }> {
  const [row] = await db
    .select({ total: count(), oldest: min(restorations.createdAt) })
    .from(restorations)
    .where(
      and(
        eq(restorations.userId, userId),
        eq(restorations.mode, mode),
        isNull(restorations.paidOrderId),
        counts,
      ),
    );
  return row;
}

function deletedTally(userId: string): Tally {
  return { name: "deletedUnpaidAi", subject: userId };
}

/** Deleting a preview makes no room for another, or the daily limit would stop nobody. */
export async function noteDeletion(db: Database, photo: RestorationRow): Promise<void> {
  if (photo.mode !== "ai" || photo.paidOrderId || photo.createdAt < ago(DAY)) return;
  await addToTally(db, deletedTally(photo.userId), DAY);
}

async function refuseIfOverArtistLimit(
  db: Database,
  userId: string,
  adding: number,
): Promise<void> {
  const { openArtistJobs } = getSettings().limits;
  const { total } = await countUnpaid(db, userId, "human", ne(restorations.status, "error"));
  if (total + adding <= openArtistJobs) return;
  throw new ShopError(
    "rate_limited",
    `You have reached the limit of ${openArtistJobs} unpaid artist restorations. Please buy or delete one before sending another.`,
    { retryAfterSeconds: DAY / SECOND },
  );
}

async function refuseIfOverAiLimit(db: Database, userId: string, adding: number): Promise<void> {
  const { dailyUnpaidAi } = getSettings().limits;
  const { total, oldest } = await countUnpaid(
    db,
    userId,
    "ai",
    gt(restorations.createdAt, ago(DAY)),
  );
  const deleted = await readTally(db, deletedTally(userId));
  if (total + deleted + adding <= dailyUnpaidAi) return;

  const wait = oldest ? oldest.getTime() + DAY - Date.now() : DAY;
  throw new ShopError(
    "rate_limited",
    `You have reached the limit of ${dailyUnpaidAi} unpaid AI restorations a day. Please buy some, or come back tomorrow.`,
    { retryAfterSeconds: Math.ceil(wait / SECOND) },
  );
}

/** Previews are free for the customer but not for the shop. */
export function refuseIfOverUnpaidLimit(
  db: Database,
  userId: string,
  mode: Mode,
  adding = 1,
): Promise<void> {
  return mode === "ai"
    ? refuseIfOverAiLimit(db, userId, adding)
    : refuseIfOverArtistLimit(db, userId, adding);
}
