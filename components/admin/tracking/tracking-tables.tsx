import type { ReactElement } from "react";
import { Moment, Person } from "@/components/admin/parts/cells";
import { DataTable } from "@/components/admin/parts/data-table";
import { ListFooter } from "@/components/admin/parts/list-footer";
import { EmptyText, Panel } from "@/components/admin/parts/panel";
import { ProgressBar } from "@/components/ui/progress-bar";
import { percentage } from "@/lib/domain/admin/reports";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import { countOf } from "@/lib/domain/plural";
import type { FunnelStep, TrackingReport } from "@/lib/domain/replies/admin-reports";
import { googleClickOf, SOURCE_LABELS } from "@/lib/domain/marketing/tracking";

const NO_DATA = "No data available";

export function TopSources({ topSources }: TrackingReport): ReactElement {
  return (
    <Panel title="Top Traffic Sources">
      {topSources.length === 0 && <EmptyText>{NO_DATA}</EmptyText>}
      <ul className="space-y-3 text-sm">
        {topSources.map(({ source, medium, users: userCount, percentage: share }) => (
          <li key={`${source} ${medium}`} className="space-y-1">
            <p className="flex justify-between gap-3">
              <span className="min-w-0">
                <span className="font-semibold">{SOURCE_LABELS[source]}</span>{" "}
                <span className="text-muted">{medium}</span>
              </span>
              <span className="shrink-0 tabular-nums">
                {countOf(userCount, "user")}, {share}%
              </span>
            </p>
            <ProgressBar label={`Share of ${SOURCE_LABELS[source]}`} percent={share} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function TopCampaigns({ topCampaigns }: TrackingReport): ReactElement {
  return (
    <Panel title="Top Campaigns">
      <DataTable
        label="Top Campaigns"
        rows={topCampaigns}
        keyOf={({ source, campaign }) => `${source} ${campaign}`}
        emptyText={NO_DATA}
        columns={{
          Campaign: ({ campaign }) => (
            <span className="font-semibold wrap-anywhere">{campaign}</span>
          ),
          Source: ({ source }) => SOURCE_LABELS[source],
          Users: (row) => formatCount(row.users),
          Revenue: ({ revenue }) => formatDollars(revenue),
        }}
      />
    </Panel>
  );
}

function Share({ part, whole }: { part: number; whole: number }): ReactElement {
  return (
    <>
      {formatCount(part)} <span className="text-muted">({percentage(part, whole)}%)</span>
    </>
  );
}

export function Funnel({ title, steps }: { title: string; steps: FunnelStep[] }): ReactElement {
  return (
    <Panel title={title}>
      <DataTable
        label={title}
        rows={steps}
        keyOf={({ source, campaign }) => `${source} ${campaign}`}
        emptyText={NO_DATA}
        columns={{
          From: ({ source, campaign }) => (
            <span className="wrap-anywhere">
              <span className="font-semibold">{SOURCE_LABELS[source]}</span> {campaign}
            </span>
          ),
          "Signed up": ({ signedUp }) => formatCount(signedUp),
          Uploaded: ({ uploaded, signedUp }) => <Share part={uploaded} whole={signedUp} />,
          Paid: ({ paid, signedUp }) => <Share part={paid} whole={signedUp} />,
          Revenue: ({ revenue }) => formatDollars(revenue),
        }}
      />
    </Panel>
  );
}

function Parameter({ value }: { value: string | null }): ReactElement {
  return <span className="line-clamp-2 wrap-anywhere lg:min-w-16">{value ?? "–"}</span>;
}

export function TrackedUsers({ report }: { report: TrackingReport }): ReactElement {
  return (
    <Panel title="User Tracking Data">
      <DataTable
        label="User Tracking Data"
        rows={report.trackedUsers}
        keyOf={({ id }) => id}
        emptyText={NO_DATA}
        columns={{
          User: (user) => <Person person={user} />,
          Source: ({ source }) => SOURCE_LABELS[source],
          Medium: ({ medium }) => <Parameter value={medium} />,
          Campaign: ({ campaign }) => <Parameter value={campaign} />,
          Mode: ({ mode }) => <Parameter value={mode} />,
          "Click ID": ({ tracking, fbclid }) => (
            <Parameter value={googleClickOf(tracking)?.id ?? fbclid} />
          ),
          Revenue: ({ totalRevenue }) => formatDollars(totalRevenue),
          Joined: ({ createdAt }) => <Moment at={createdAt} />,
        }}
      />
      <ListFooter paging={report} />
    </Panel>
  );
}
