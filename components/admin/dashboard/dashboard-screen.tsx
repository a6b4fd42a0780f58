"use client";

import type { ReactElement } from "react";
import { Moment, Person } from "@/components/admin/parts/cells";
import { EmptyText, Panel } from "@/components/admin/parts/panel";
import { StatCards } from "@/components/admin/parts/stat-card";
import { RecentRestorations } from "@/components/admin/restorations/recent-restorations";
import { QueryView } from "@/components/ui/query-view";
import { useFilteredReport } from "@/lib/client/admin/office-queries";
import { DASHBOARD_FIGURES, type DashboardFigure } from "@/lib/domain/admin/reports";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import type { Dashboard } from "@/lib/domain/replies/admin-reports";
import type { User } from "@/lib/domain/replies/users";
import { Charts } from "./charts";
import { NeedsAttention } from "./needs-attention";

const CARDS: Record<DashboardFigure, { title: string; isMoney?: boolean; isRiseBad?: boolean }> = {
  totalUsers: { title: "Total Users" },
  activeUsers: { title: "Active Users" },
  totalRestorations: { title: "Total Restorations" },
  pendingRestorations: { title: "Pending", isRiseBad: true },
  completedRestorations: { title: "Completed" },
  errorRestorations: { title: "Error", isRiseBad: true },
  totalRevenue: { title: "Total Revenue", isMoney: true },
  monthlyRevenue: { title: "Monthly Revenue", isMoney: true },
};

function Figures({ dashboard }: { dashboard: Dashboard }): ReactElement {
  const stats = DASHBOARD_FIGURES.map((figure) => {
    const { isMoney, ...card } = CARDS[figure];
    const value = (isMoney ? formatDollars : formatCount)(dashboard[figure]);
    return { ...card, value, trend: dashboard.trends[figure] };
  });
  return <StatCards stats={stats} comparedWith="from last month" />;
}

function RecentUsers({ people }: { people: User[] }): ReactElement {
  if (people.length === 0) return <EmptyText>No recent users</EmptyText>;
  return (
    <ul className="divide-line divide-y text-sm">
      {people.map((person) => (
        <li key={person.id} className="flex min-h-18 items-center justify-between gap-3 py-2">
          <Person person={person} />
          <span className="text-right">
            <Moment at={person.createdAt} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function DashboardScreen(): ReactElement {
  const report = useFilteredReport("GET /admin/dashboard");
  return (
    <QueryView query={report} errorTitle="Error Loading Dashboard">
      {(dashboard) => (
        <div className="space-y-5">
          <Figures dashboard={dashboard} />
          <NeedsAttention groups={dashboard.needsAttention} />
          <Charts points={dashboard.chart} />
          <div className="grid gap-5 lg:grid-cols-2">
            <Panel title="Recent Restorations">
              <RecentRestorations photos={dashboard.recentRestorations} />
            </Panel>
            <Panel title="Recent Users">
              <RecentUsers people={dashboard.recentUsers} />
            </Panel>
          </div>
        </div>
      )}
    </QueryView>
  );
}
