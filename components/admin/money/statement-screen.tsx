"use client";

import type { ReactElement, ReactNode } from "react";
import { Moment } from "@/components/admin/parts/cells";
import { DataTable } from "@/components/admin/parts/data-table";
import { Facts, Panel } from "@/components/admin/parts/panel";
import { DownloadAnchor } from "@/components/ui/button";
import { QueryView } from "@/components/ui/query-view";
import { apiUrl } from "@/lib/client/api/api";
import { useFilteredReport } from "@/lib/client/admin/office-queries";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { formatMonth } from "@/lib/domain/admin/months";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import { formatDollars } from "@/lib/domain/money/money";
import type { Statement } from "@/lib/domain/replies/money";
import { fullName } from "@/lib/domain/users/users";
import { MonthFilter } from "./month-filter";
import { OtherMonthsOwed } from "./other-months-owed";

type StatementJob = Statement["jobs"][number];

const OUTCOMES: Record<StatementJob["outcome"], string> = {
  bought: "Bought",
  unbought: "Not bought",
  withdrawn: "Proof withdrawn",
  deleted: "Photo deleted",
};

const COLUMNS: Record<string, (job: StatementJob) => ReactNode> = {
  Job: ({ id }) => jobNumber(id),
  Delivered: ({ deliveredAt }) => <Moment at={deliveredAt} />,
  Outcome: ({ outcome }) => OUTCOMES[outcome],
  Pay: ({ pay }) => (pay === null ? "No rate yet" : formatDollars(pay)),
  Paid: ({ paidAt }) => (paidAt ? <Moment at={paidAt} /> : "Not yet"),
};

function MonthPanel(statement: Statement): ReactElement {
  const { query } = useUrlFilters();
  const csvButton = (
    <DownloadAnchor href={apiUrl("GET /artist/statement/csv", { query })} size="small">
      Export CSV
    </DownloadAnchor>
  );
  const { artist, month, rate, jobCount, unboughtCount, earned, owed, jobs } = statement;
  return (
    <Panel title={`${fullName(artist)}, ${formatMonth(month)}`} action={csvButton}>
      <Facts
        facts={{
          "Rate today": rate === null ? "Not set" : `${formatDollars(rate)} a job`,
          Jobs: `${jobCount}, of which ${unboughtCount} not bought`,
          Earned: formatDollars(earned),
          "Still owed": formatDollars(owed),
          ...(statement.owedInOtherMonths.length > 0 && {
            "Also owed": <OtherMonthsOwed {...statement} />,
          }),
        }}
      />
      <DataTable
        label="Jobs"
        rows={jobs}
        keyOf={({ id }) => id}
        columns={COLUMNS}
        emptyText="No jobs were delivered in this month"
      />
    </Panel>
  );
}

export function StatementScreen(): ReactElement {
  const report = useFilteredReport("GET /artist/statement");

  return (
    <>
      <div className="mb-5 max-w-xs">
        <MonthFilter />
      </div>
      <QueryView query={report} errorTitle="Error Loading the Statement">
        {(statement) => <MonthPanel {...statement} />}
      </QueryView>
    </>
  );
}
