import { and, count, eq, gt, inArray, isNull, min, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Mode } from "@/lib/domain/restorations";
import { ago, DAY, SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";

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

/** Previews are free for the customer but not for the shop. */
export async function refuseIfOverUnpaidLimit(
  db: Database,
  userId: string,
  mode: Mode,
): Promise<void> {
  const { dailyUnpaidAi, openArtistJobs } = getSettings().limits;

  if (mode === "human") {
    const isOpen = inArray(restorations.status, ["uploaded", "processing", "completed"]);
    const { total } = await countUnpaid(db, userId, mode, isOpen);
    if (total < openArtistJobs) return;
    throw new ShopError(
      "rate_limited",
      `You have reached the limit of ${openArtistJobs} unpaid artist restorations. Please buy or delete one before sending another.`,
      { retryAfterSeconds: DAY / SECOND },
    );
  }

  const { total, oldest } = await countUnpaid(
    db,
    userId,
    mode,
    gt(restorations.createdAt, ago(DAY)),
  );
  if (total < dailyUnpaidAi || !oldest) return;
  throw new ShopError(
    "rate_limited",
    `You have reached the limit of ${dailyUnpaidAi} unpaid AI restorations a day. Please buy some, or come back tomorrow.`,
    { retryAfterSeconds: Math.ceil((oldest.getTime() + DAY - Date.now()) / SECOND) },
  );
}
