"use client";

import type { ReactElement } from "react";
import { ExportButton } from "@/components/admin/parts/filters";
import { StatCards } from "@/components/admin/parts/stat-card";
import { QueryView } from "@/components/ui/query-view";
import { useFilteredReport } from "@/lib/client/admin/office-queries";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import type { TrackingReport } from "@/lib/domain/replies/admin-reports";
import { ArrivalFilters, USUAL_RANGE } from "./arrival-filters";
import { Funnel, TopCampaigns, TopSources, TrackedUsers } from "./tracking-tables";

function Report({ report }: { report: TrackingReport }): ReactElement {
  const { totalUsers, uniqueSources, activeCampaigns, trackedRevenue } = report;
  const stats = [
    { title: "Total Users", value: formatCount(totalUsers), trend: report.userTrend },
    { title: "Unique Sources", value: formatCount(uniqueSources), trend: report.sourceTrend },
    { title: "Active Campaigns", value: formatCount(activeCampaigns), trend: report.campaignTrend },
    { title: "Tracked Revenue", value: formatDollars(trackedRevenue), trend: report.revenueTrend },
  ];
  return (
    <div className="space-y-5">
      <StatCards stats={stats} comparedWith="from previous period" />
      <div className="grid gap-5 lg:grid-cols-2">
        <TopSources {...report} />
        <TopCampaigns {...report} />
      </div>
      <Funnel title="Funnel by Source" steps={report.sourceFunnel} />
      <Funnel title="Funnel by Campaign" steps={report.campaignFunnel} />
      <TrackedUsers report={report} />
    </div>
  );
}

export function TrackingScreen(): ReactElement {
  const report = useFilteredReport("GET /admin/tracking");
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
