"use client";

import type { ReactElement } from "react";
import {
  ChoiceFilter,
  ExportButton,
  FilterBar,
  TextFilter,
} from "@/components/admin/parts/filters";
import { StatCard, StatCards } from "@/components/admin/parts/stat-card";
import { QueryView } from "@/components/ui/query-view";
import { useAdminReport } from "@/lib/client/office-queries";
import { useUrlFilters } from "@/lib/client/use-url-filters";
import { formatDollars } from "@/lib/domain/money";
import { formatCount } from "@/lib/domain/numbers";
import type { TrackingReport } from "@/lib/domain/replies/admin-reports";
import { DATE_RANGES } from "@/lib/domain/schemas/admin";
import { SOURCE_LABELS } from "@/lib/domain/tracking";
import { Funnel, TopCampaigns, TopSources, TrackedUsers } from "./tracking-tables";

const RANGE_CHOICES = Object.fromEntries(DATE_RANGES.map((days) => [days, `Last ${days} days`]));
const USUAL_RANGE = "30";
const COMPARED_WITH = "from previous period";

function Report({ report }: { report: TrackingReport }): ReactElement {
  return (
    <div className="space-y-5">
      <StatCards>
        <StatCard
          title="Total Users"
          value={formatCount(report.totalUsers)}
          trend={report.userTrend}
          comparedWith={COMPARED_WITH}
        />
        <StatCard
          title="Unique Sources"
          value={formatCount(report.uniqueSources)}
          trend={report.sourceTrend}
          comparedWith={COMPARED_WITH}
        />
        <StatCard
          title="Active Campaigns"
          value={formatCount(report.activeCampaigns)}
          trend={report.campaignTrend}
          comparedWith={COMPARED_WITH}
        />
        <StatCard
          title="Tracked Revenue"
          value={formatDollars(report.trackedRevenue)}
          trend={report.revenueTrend}
          comparedWith={COMPARED_WITH}
        />
      </StatCards>
      <div className="grid gap-5 lg:grid-cols-2">
        <TopSources sources={report.topSources} />
        <TopCampaigns campaigns={report.topCampaigns} />
      </div>
      <Funnel title="Funnel by Source" steps={report.sourceFunnel} />
      <Funnel title="Funnel by Campaign" steps={report.campaignFunnel} />
      <TrackedUsers report={report} />
    </div>
  );
}

export function TrackingScreen(): ReactElement {
  const report = useAdminReport("GET /admin/tracking", { query: useUrlFilters().query });
  const exports = (
    <>
      <ExportButton file="tracking" />
      <ExportButton file="conversions" fallbacks={{ dateRange: USUAL_RANGE }}>
        Google Ads Conversions
      </ExportButton>
    </>
  );
  return (
    <>
      <FilterBar actions={exports}>
        <ChoiceFilter
          label="Date Range"
          name="dateRange"
          choices={RANGE_CHOICES}
          fallback={USUAL_RANGE}
        />
        <ChoiceFilter label="Source" name="source" choices={SOURCE_LABELS} />
        <TextFilter
          label="Campaign"
          name="campaign"
          placeholder="Part of a campaign's name"
          className="col-span-2"
        />
      </FilterBar>
      <QueryView query={report} errorTitle="Error Loading Analytics">
        {(data) => <Report report={data} />}
      </QueryView>
    </>
  );
}
