import { and, count, eq, gte, lt, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistEarnings, orders, users, vendorCosts } from "@/db/schema";
import { spanOfMonths } from "@/lib/domain/admin/months";
import type { CostEstimates } from "@/lib/domain/money/costs";
import type { ProfitQuery } from "@/lib/domain/schemas/money";
import type { Source } from "@/lib/domain/marketing/tracking";
import { getSettings } from "@/lib/env";
import type { Period } from "@/lib/use-cases/admin/tracking/cohorts";
import { isEarnedIn } from "@/lib/use-cases/money/artist-earnings";
import { isSale, keptCents } from "@/lib/use-cases/orders/revenue";
import { sumOf } from "@/lib/use-cases/sql-parts";

/** All but the first are cents. */
export const PROFIT_SUMS = [
  "orderCount",
  "sales",
  "feesReported",
  "feesEstimated",
  "labReported",
  "labEstimated",
  "hostedCalls",
  "artists",
  "adSpend",
] as const;
export type ProfitSums = Record<(typeof PROFIT_SUMS)[number], number>;

export interface CampaignSums extends Partial<ProfitSums> {
  source: Source | null;
  campaign: string | null;
}

const CAMPAIGN = { source: users.source, campaign: users.campaign };

/** Reads only columns of `orders_revenue_idx`. */
function sumSales(
  db: Database,
  { from, until }: Period,
  estimates: CostEstimates,
): Promise<CampaignSums[]> {
  const { chargedCents, totalCents, feeCents } = orders;
  // Tax goes to the state, and a refund returns its share of it.
  const beforeTax = sql`case when ${chargedCents} > ${totalCents} then round((${keptCents})::numeric * ${totalCents} / ${chargedCents})::bigint else ${keptCents} end`;
  const basisPoints = Math.round(estimates.cardPercent * 100);
  const likelyFee = sql`(${chargedCents}::bigint * ${basisPoints}::integer + 5000) / 10000 + ${estimates.amounts.cardFixed}::integer`;
  return db
    .select({
      ...CAMPAIGN,
      orderCount: count(),
      sales: sumOf(beforeTax),
      feesReported: sumOf(feeCents),
      feesEstimated: sumOf(likelyFee, sql`${feeCents} is null and ${chargedCents} > 0`),
    })
    .from(orders)
    .leftJoin(users, eq(users.id, orders.userId))
    .where(and(isSale(), gte(orders.paidAt, from), lt(orders.paidAt, until)))
    .groupBy(users.source, users.campaign);
}

function sumVendorCosts(db: Database, { from, until }: Period): Promise<CampaignSums[]> {
  const { kind, cents, isReported, isTest, createdAt } = vendorCosts;
  const takesRealMoney = getSettings().stripe?.isLive;
  return db
    .select({
      ...CAMPAIGN,
      labReported: sumOf(cents, sql`${kind} = 'lab' and ${isReported}`),
      labEstimated: sumOf(cents, sql`${kind} = 'lab' and not ${isReported}`),
      hostedCalls: sumOf(cents, sql`${kind} = 'hosted'`),
    })
    .from(vendorCosts)
    .leftJoin(users, eq(users.id, vendorCosts.customerId))
    .where(
      and(
        gte(createdAt, from),
        lt(createdAt, until),
        takesRealMoney ? eq(isTest, false) : undefined,
      ),
    )
    .groupBy(users.source, users.campaign);
}

function sumArtistsPay(db: Database, { month, months }: ProfitQuery): Promise<CampaignSums[]> {
  return db
    .select({ ...CAMPAIGN, artists: sumOf(artistEarnings.cents) })
    .from(artistEarnings)
    .leftJoin(users, eq(users.id, artistEarnings.customerId))
    .where(isEarnedIn(month, months))
    .groupBy(users.source, users.campaign);
}

/** Everything counts towards the campaign by which its customer first came. */
export async function loadCampaignSums(
  db: Database,
  query: ProfitQuery,
  estimates: CostEstimates,
): Promise<CampaignSums[]> {
  const period = spanOfMonths(query.month, query.months);
  const parts = await Promise.all([
    sumSales(db, period, estimates),
    sumVendorCosts(db, period),
    sumArtistsPay(db, query),
  ]);
  return parts.flat();
}
