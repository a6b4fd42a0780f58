import { and, desc, gte, lte } from "drizzle-orm";
import { getDb } from "@/db/client";
import { adSpend } from "@/db/schema";
import { monthOf, spanOfMonths } from "@/lib/domain/admin/months";
import { convertEstimates } from "@/lib/domain/money/costs";
import { toDollars } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import type { ProfitFigures, ProfitReport } from "@/lib/domain/replies/money";
import type { ProfitQuery } from "@/lib/domain/schemas/money";
import { getEstimates } from "@/lib/use-cases/money/vendor-costs";
import { type CampaignSums, loadCampaignSums, PROFIT_SUMS, type ProfitSums } from "./profit-sums";

/** Anyone can invent campaign names in a link, so the list needs an end. */
const LISTED_CAMPAIGNS = 100;

function presentFigures(parts: CampaignSums[]): ProfitFigures {
  const totals = PROFIT_SUMS.map((name) => [name, sum(parts.map((part) => part[name] ?? 0))]);
  const { orderCount, sales, ...costs } = Object.fromEntries(totals) as ProfitSums;
  return {
    orderCount,
    sales: toDollars(sales),
    cardFees: {
      reported: toDollars(costs.feesReported),
      estimated: toDollars(costs.feesEstimated),
    },
    lab: { reported: toDollars(costs.labReported), estimated: toDollars(costs.labEstimated) },
    artists: toDollars(costs.artists),
    hostedCalls: toDollars(costs.hostedCalls),
    adSpend: toDollars(costs.adSpend),
    profit: toDollars(sales - sum(Object.values(costs))),
  };
}

function presentCampaigns(parts: CampaignSums[]): ProfitReport["campaigns"] {
  const groups = new Map<string, CampaignSums[]>();
  for (const part of parts) {
    const key = JSON.stringify([part.source, part.campaign]);
    groups.set(key, [...(groups.get(key) ?? []), part]);
  }
  return [...groups.values()]
    .map((group) => ({
      source: group[0].source,
      campaign: group[0].campaign,
      ...presentFigures(group),
    }))
    .sort((a, b) => b.sales + b.adSpend - (a.sales + a.adSpend))
    .slice(0, LISTED_CAMPAIGNS);
}

export async function getProfit(query: ProfitQuery): Promise<ProfitReport> {
  const db = await getDb();
  const estimates = await getEstimates(db);
  const firstMonth = monthOf(spanOfMonths(query.month, query.months).from);
  const spent = await db
    .select()
    .from(adSpend)
    .where(and(gte(adSpend.month, firstMonth), lte(adSpend.month, query.month)))
    .orderBy(desc(adSpend.month), adSpend.source, adSpend.campaign);
  const parts = [
    ...(await loadCampaignSums(db, query, estimates)),
    ...spent.map(({ source, campaign, cents }) => ({
      source,
      campaign: campaign || null,
      adSpend: cents,
    })),
  ];
  return {
    total: presentFigures(parts),
    campaigns: presentCampaigns(parts),
    adSpend: spent.map(({ cents, ...entry }) => ({ ...entry, amount: toDollars(cents) })),
    estimates: convertEstimates(estimates, toDollars),
  };
}
