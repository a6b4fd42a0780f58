import { and, eq, gt, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { hostedCalls } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { countOf } from "@/lib/domain/plural";
import { ONLY_FOR_VERIFIED, OWN_PICTURE } from "@/lib/domain/studio/hosted";
import { ago, DAY, SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";

interface Asker {
  userId: string;
  isUnverified: boolean;
}

function overLimit(cause: string): ShopError {
  return new ShopError("rate_limited", `${cause} Please try again tomorrow.`, {
    retryAfterSeconds: DAY / SECOND,
  });
}

/** In the last day. A call that was turned away as too busy cost nothing. */
function countCalls(db: Database, condition?: SQL): Promise<number> {
  return db.$count(
    hostedCalls,
    and(
      gt(hostedCalls.createdAt, ago(DAY)),
      ne(hostedCalls.provider, OWN_PICTURE),
      or(isNull(hostedCalls.failure), ne(hostedCalls.failure, "busy")),
      condition,
    ),
  );
}

export async function isGuestsPartUsedUp(db: Database): Promise<boolean> {
  return (
    (await countCalls(db, eq(hostedCalls.isUnverified, true))) >=
    getSettings().hosted.dailyLimits.guests
  );
}

/** Under the tightest of the limits that apply to her. */
export async function countRemainingCalls(
  db: Database,
  { userId, isUnverified }: Asker,
): Promise<number> {
  const { account, shop, guests } = getSettings().hosted.dailyLimits;
  const rooms = [
    account - (await countCalls(db, eq(hostedCalls.userId, userId))),
    shop - (await countCalls(db)),
  ];
  if (isUnverified) rooms.push(guests - (await countCalls(db, eq(hostedCalls.isUnverified, true))));
  return Math.max(0, Math.min(...rooms));
}

/** Holds a shop-wide lock until the transaction ends, so that calls made at once are counted too. */
export async function refuseIfOverHostedLimit(
  db: Database,
  { userId, isUnverified }: Asker,
): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('hosted-calls'))`);
  const { account, shop } = getSettings().hosted.dailyLimits;
  if ((await countCalls(db, eq(hostedCalls.userId, userId))) >= account)
    throw overLimit(
      `You have reached the limit of ${countOf(account, "generative request")} a day.`,
    );
  if ((await countCalls(db)) >= shop)
    throw overLimit("The shop has reached its daily limit of generative requests.");
  if (isUnverified && (await isGuestsPartUsedUp(db))) throw overLimit(ONLY_FOR_VERIFIED);
}
