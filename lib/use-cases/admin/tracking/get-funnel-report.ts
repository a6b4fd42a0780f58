import { and, count, desc, gte, like, ne, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { funnelDays, previewViews } from "@/db/schema";
import {
  FUNNEL_STAGES,
  type FunnelStage,
  PREVIEW_ANSWERS,
  utcDayOf,
} from "@/lib/domain/marketing/funnel";
import { sum } from "@/lib/domain/numbers";
import type {
  FunnelReport,
  FunnelRow,
  PreviewOutcome,
  VerdictRow,
} from "@/lib/domain/replies/funnel";
import type { FunnelQuery } from "@/lib/domain/schemas/arrivals";
import { verdictSchema } from "@/lib/domain/schemas/restoration-report";
import { ago, DAY } from "@/lib/domain/time";
import { equalsIfGiven } from "@/lib/use-cases/admin/listing";
import { containing, countWhere } from "@/lib/use-cases/sql-parts";

const CAMPAIGNS_SHOWN = 100;

function byStage<Value>(valueOf: (stage: FunnelStage) => Value): Record<FunnelStage, Value> {
  const entries = FUNNEL_STAGES.map((stage) => [stage, valueOf(stage)]);
  return Object.fromEntries(entries) as Record<FunnelStage, Value>;
}

/** Whole UTC days, ending with today. */
function firstDayOf({ dateRange }: FunnelQuery): string {
  return utcDayOf(ago((Number(dateRange) - 1) * DAY));
}

async function loadFunnel(query: FunnelQuery, isByCampaign: boolean): Promise<FunnelRow[]> {
  const db = await getDb();
  const { day, source, campaign } = funnelDays;
  const counts = byStage((stage) => sql`sum(${funnelDays[stage]})`.mapWith(Number));
  const groups = isByCampaign ? [source, campaign] : [source];
  return db
    .select({ source, campaign: isByCampaign ? campaign : sql<null>`null`, counts })
    .from(funnelDays)
    .where(
      and(
        gte(day, firstDayOf(query)),
        equalsIfGiven(source, query.source),
        query.campaign ? like(campaign, containing(query.campaign.toLowerCase())) : undefined,
        isByCampaign ? ne(campaign, "") : undefined,
      ),
    )
    .groupBy(...groups)
    .orderBy(desc(counts.paid), desc(counts.visited), ...groups)
    .limit(CAMPAIGNS_SHOWN);
}

function addOutcomes(groups: PreviewOutcome[]): PreviewOutcome {
  return {
    previews: sum(groups.map(({ previews }) => previews)),
    bought: sum(groups.map(({ bought }) => bought)),
  };
}

async function loadVerdicts(query: FunnelQuery): Promise<VerdictRow[]> {
  const db = await getDb();
  const { verdict, answer, isBought, createdAt } = previewViews;
  const groups = await db
    .select({ verdict, answer, previews: count(), bought: countWhere(sql`${isBought}`) })
    .from(previewViews)
    .where(gte(createdAt, new Date(firstDayOf(query))))
    .groupBy(verdict, answer);

  return [...verdictSchema.shape.state.options, null]
    .map((state) => {
      const own = groups.filter((group) => group.verdict === state);
      const answers = PREVIEW_ANSWERS.map((given) => [
        given,
        addOutcomes(own.filter((group) => group.answer === given)),
      ]);
      return { verdict: state, ...addOutcomes(own), answers: Object.fromEntries(answers) };
    })
    .filter(({ previews }) => previews > 0);
}

export async function getFunnelReport(query: FunnelQuery): Promise<FunnelReport> {
  const [bySource, byCampaign, byVerdict] = await Promise.all([
    loadFunnel(query, false),
    loadFunnel(query, true),
    loadVerdicts(query),
  ]);
  const total = byStage((stage) => sum(bySource.map(({ counts }) => counts[stage])));
  return { total, bySource, byCampaign, byVerdict };
}
