"use client";

import type { ReactElement } from "react";
import { DataTable, type DataTableProps } from "@/components/admin/parts/data-table";
import { Panel } from "@/components/admin/parts/panel";
import { QueryView } from "@/components/ui/query-view";
import { useFilteredReport } from "@/lib/client/admin/office-queries";
import { percentage } from "@/lib/domain/admin/reports";
import {
  FUNNEL_STAGE_LABELS,
  FUNNEL_STAGES,
  PREVIEW_ANSWER_LABELS,
  PREVIEW_ANSWERS,
} from "@/lib/domain/marketing/funnel";
import { formatCount } from "@/lib/domain/numbers";
import type {
  FunnelReport,
  FunnelRow,
  PreviewOutcome,
  StageCounts,
  VerdictRow,
} from "@/lib/domain/replies/funnel";
import { VERDICT_TITLES } from "@/lib/domain/results/report";
import { SOURCE_LABELS } from "@/lib/domain/marketing/tracking";
import { ArrivalFilters } from "./arrival-filters";

/** A dash where there is nothing to take a share of. */
function shareText(part: number, whole: number): string {
  return whole === 0 ? "–" : `${percentage(part, whole)}%`;
}

function Stages({ total }: { total: StageCounts }): ReactElement {
  const most = Math.max(1, ...Object.values(total));
  return (
    <Panel title="From Visit to Payment">
      <ol className="space-y-3">
        {FUNNEL_STAGES.map((stage, index) => (
          <li key={stage}>
            <p className="flex flex-wrap items-baseline gap-x-2">
              <strong className="tabular-nums">{formatCount(total[stage])}</strong>{" "}
              {FUNNEL_STAGE_LABELS[stage]}
              {index > 0 && (
                <span className="text-muted ml-auto text-sm">
                  {shareText(total[stage], total[FUNNEL_STAGES[index - 1]])} of the step before
                </span>
              )}
            </p>
            <div className="bg-mat h-3 rounded-full">
              <div
                className="bg-brand h-full rounded-full"
                style={{ width: `${(100 * total[stage]) / most}%` }}
              />
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

const SOURCE_COLUMNS: DataTableProps<FunnelRow>["columns"] = {
  Source: ({ source }) => SOURCE_LABELS[source],
  ...Object.fromEntries(
    FUNNEL_STAGES.map((stage) => [
      FUNNEL_STAGE_LABELS[stage],
      ({ counts }: FunnelRow) => formatCount(counts[stage]),
    ]),
  ),
  "Visits that paid": ({ counts }) => shareText(counts.paid, counts.visited),
};

const CAMPAIGN_COLUMNS: typeof SOURCE_COLUMNS = {
  Campaign: ({ campaign }) => <span className="font-semibold wrap-anywhere">{campaign}</span>,
  ...SOURCE_COLUMNS,
};

function AnswerCount({ previews, bought }: PreviewOutcome): ReactElement {
  return (
    <>
      {formatCount(previews)}
      {previews > 0 && <span className="text-muted"> ({shareText(bought, previews)} bought)</span>}
    </>
  );
}

const VERDICT_COLUMNS: DataTableProps<VerdictRow>["columns"] = {
  "The engine said": ({ verdict }) => (
    <strong>{verdict ? VERDICT_TITLES[verdict] : "No verdict"}</strong>
  ),
  Previews: ({ previews }) => formatCount(previews),
  Bought: ({ previews, bought }) => shareText(bought, previews),
  ...Object.fromEntries(
    PREVIEW_ANSWERS.map((answer) => [
      PREVIEW_ANSWER_LABELS[answer],
      ({ answers }: VerdictRow) => <AnswerCount {...answers[answer]} />,
    ]),
  ),
};

function Report({ total, bySource, byCampaign, byVerdict }: FunnelReport): ReactElement {
  const keyOf = ({ source, campaign }: FunnelRow): string => `${source} ${campaign}`;
  return (
    <div className="space-y-5">
      <Stages total={total} />
      <Panel title="By Source">
        <DataTable
          label="By Source"
          columns={SOURCE_COLUMNS}
          rows={bySource}
          keyOf={keyOf}
          emptyText="No visits in this period"
        />
      </Panel>
      <Panel title="By Campaign">
        <DataTable
          label="By Campaign"
          columns={CAMPAIGN_COLUMNS}
          rows={byCampaign}
          keyOf={keyOf}
          emptyText="No visits through a campaign in this period"
        />
      </Panel>
      <Panel title="What Was Still Wrong">
        <p className="text-muted text-sm">
          Every AI preview that was opened in this period, from all sources and campaigns.
        </p>
        <DataTable
          label="What Was Still Wrong"
          columns={VERDICT_COLUMNS}
          rows={byVerdict}
          keyOf={({ verdict }) => String(verdict)}
          emptyText="No previews were opened in this period"
        />
      </Panel>
    </div>
  );
}

export function FunnelScreen(): ReactElement {
  const report = useFilteredReport("GET /admin/funnel");
  return (
    <>
      <ArrivalFilters />
      <QueryView query={report} errorTitle="Error Loading the Funnel">
        {(data) => <Report {...data} />}
      </QueryView>
    </>
  );
}
