"use client";

import type { ReactElement } from "react";
import { ExportButton } from "@/components/admin/parts/filters";
import { StatCard, StatCards } from "@/components/admin/parts/stat-card";
import { QueryView } from "@/components/ui/query-view";
import { useAdminReport } from "@/lib/client/admin/office-queries";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import type { TrackingReport } from "@/lib/domain/replies/admin-reports";
import { ArrivalFilters, USUAL_RANGE } from "./arrival-filters";
import { Funnel, TopCampaigns, TopSources, TrackedUsers } from "./tracking-tables";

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
      <ArrivalFilters actions={exports} />
      <QueryView query={report} errorTitle="Error Loading Analytics">
        {(data) => <Report report={data} />}
      </QueryView>
    </>
  );
}
