import { percentage, trendOf } from "@/lib/domain/admin/reports";
import { toDollars } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import type { FunnelStep, TrackingReport } from "@/lib/domain/replies/admin-reports";
import type { TrackingQuery } from "@/lib/domain/schemas/admin";
import { offsetOf, pagingOf } from "../listing";
import { loadUsers, presentAdminUsers } from "../users/list-users";
import { type Cohort, isTracked, loadCohorts, mergeCohorts, periodOf } from "./cohorts";

const TOP = 10;
/** Anyone can invent campaign names in a link, so the list needs an end. */
const CAMPAIGNS_IN_FUNNEL = 100;

function summarise(
  cohorts: Cohort[],
): Record<"signedUp" | "sources" | "campaigns" | "cents", number> {
  return {
    signedUp: sum(cohorts.map(({ signedUp }) => signedUp)),
    sources: new Set(cohorts.map(({ source }) => source)).size,
    campaigns: new Set(cohorts.flatMap(({ campaign }) => campaign ?? [])).size,
    cents: sum(cohorts.map(({ cents }) => cents)),
  };
}

function presentStep({ medium, cents, ...step }: Cohort): FunnelStep {
  return { ...step, revenue: toDollars(cents) };
}

export async function getTrackingReport(query: TrackingQuery): Promise<TrackingReport> {
  const now = new Date();
  const period = periodOf(query, now);
  const [cohorts, earlierCohorts, trackedUsers] = await Promise.all([
    loadCohorts(query, period),
    loadCohorts(query, periodOf(query, now, 1)),
    loadUsers(isTracked(query, period), query.limit, offsetOf(query)).then(presentAdminUsers),
  ]);
  const current = summarise(cohorts);
  const earlier = summarise(earlierCohorts);
  // Both lists have an end, which must not cut off a small campaign that earns well.
  const campaigns = mergeCohorts(cohorts, { medium: null })
    .sort((a, b) => b.cents - a.cents)
    .map(presentStep)
    .filter(({ campaign }) => campaign !== null);

  return {
    totalUsers: current.signedUp,
    userTrend: trendOf(current.signedUp, earlier.signedUp),
    uniqueSources: current.sources,
    sourceTrend: trendOf(current.sources, earlier.sources),
    activeCampaigns: current.campaigns,
    campaignTrend: trendOf(current.campaigns, earlier.campaigns),
    trackedRevenue: toDollars(current.cents),
    revenueTrend: trendOf(current.cents, earlier.cents),
    topSources: mergeCohorts(cohorts, { campaign: null })
      .slice(0, TOP)
      .map(({ source, medium, signedUp }) => ({
        source,
        medium,
        users: signedUp,
        percentage: percentage(signedUp, current.signedUp),
      })),
    topCampaigns: campaigns.slice(0, TOP).map(({ campaign, source, signedUp, revenue }) => ({
      campaign: campaign ?? "",
      source,
      users: signedUp,
      revenue,
    })),
    sourceFunnel: mergeCohorts(cohorts, { medium: null, campaign: null }).map(presentStep),
    campaignFunnel: campaigns.slice(0, CAMPAIGNS_IN_FUNNEL),
    trackedUsers,
    ...pagingOf(query, current.signedUp),
  };
}
