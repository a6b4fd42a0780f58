import { and, count, eq, gte, like, lt, type SQL, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders, users } from "@/db/schema";
import type { TrackingQuery } from "@/lib/domain/schemas/admin";
import { DAY } from "@/lib/domain/time";
import type { Attribution } from "@/lib/domain/marketing/tracking";
import { containing, countWhere } from "@/lib/use-cases/sql-parts";
import { isSale, keptCents } from "../../orders/revenue";
import { equalsIfGiven } from "../listing";

export interface Period {
  from: Date;
  until: Date;
}

export interface Cohort extends Attribution {
  signedUp: number;
  uploaded: number;
  paid: number;
  cents: number;
}

/** The chosen number of days up to `now`, or as many again before those. */
export function periodOf({ dateRange }: TrackingQuery, now: Date, periodsBack = 0): Period {
  const length = Number(dateRange) * DAY;
  const until = now.getTime() - periodsBack * length;
  return { from: new Date(until - length), until: new Date(until) };
}

export function cameThrough({ source, campaign }: TrackingQuery): SQL | undefined {
  return and(
    equalsIfGiven(users.source, source),
    campaign ? like(users.campaign, containing(campaign.toLowerCase())) : undefined,
  );
}

/** The customers who signed up in the period. Staff did not come through any campaign. */
export function isTracked(query: TrackingQuery, { from, until }: Period): SQL | undefined {
  return and(
    eq(users.role, "user"),
    gte(users.createdAt, from),
    lt(users.createdAt, until),
    cameThrough(query),
  );
}

/** Counts only what they paid within the period, so that an earlier one has no head start. */
export async function loadCohorts(query: TrackingQuery, period: Period): Promise<Cohort[]> {
  const db = await getDb();
  const sales = db
    .select({ userId: orders.userId, cents: sql`sum(${keptCents})`.as("cents") })
    .from(orders)
    .where(and(isSale(), gte(orders.paidAt, period.from), lt(orders.paidAt, period.until)))
    .groupBy(orders.userId)
    .as("sales");
  const { source, medium, campaign } = users;
  return db.transaction(async (tx) => {
    // Each parallel worker would add up all the sales again.
    await tx.execute(sql`set local max_parallel_workers_per_gather = 0`);
    return tx
      .select({
        source,
        medium,
        campaign,
        signedUp: count(),
        uploaded: countWhere(eq(users.hasUploaded, true)),
        paid: count(sales.userId),
        cents: sql`coalesce(sum(${sales.cents}), 0)`.mapWith(Number),
      })
      .from(users)
      .leftJoin(sales, eq(sales.userId, users.id))
      .where(isTracked(query, period))
      .groupBy(source, medium, campaign);
  });
}

/** Adds up the cohorts that differ only in the dropped fields. The largest comes first. */
export function mergeCohorts(
  cohorts: Cohort[],
  dropped: { medium?: null; campaign?: null },
): Cohort[] {
  const merged = new Map<string, Cohort>();
  for (const cohort of cohorts) {
    const { source, medium, campaign } = { ...cohort, ...dropped };
    const key = JSON.stringify([source, medium, campaign]);
    const total = merged.get(key) ?? {
      source,
      medium,
      campaign,
      signedUp: 0,
      uploaded: 0,
      paid: 0,
      cents: 0,
    };
    for (const step of ["signedUp", "uploaded", "paid", "cents"] as const)
      total[step] += cohort[step];
    merged.set(key, total);
  }
  return [...merged]
    .sort(
      ([keyA, a], [keyB, b]) =>
        b.signedUp - a.signedUp || b.cents - a.cents || keyA.localeCompare(keyB),
    )
    .map(([, cohort]) => cohort);
}
