"use client";

import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useState } from "react";
import { DataTable } from "@/components/admin/parts/data-table";
import { ChoiceFilter, FilterBar } from "@/components/admin/parts/filters";
import { Panel } from "@/components/admin/parts/panel";
import { AmountRow } from "@/components/cart/totals-list";
import { SmallButton } from "@/components/ui/button";
import { QueryView } from "@/components/ui/query-view";
import { useAdminReport } from "@/lib/client/admin/office-queries";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { formatMonth } from "@/lib/domain/admin/months";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import { countOf } from "@/lib/domain/plural";
import type { ProfitFigures, ProfitReport } from "@/lib/domain/replies/money";
import type { AdSpend } from "@/lib/domain/schemas/money";
import { SOURCE_LABELS } from "@/lib/domain/marketing/tracking";
import { AdSpendDialog, EstimatesDialog } from "./cost-dialogs";
import { MonthFilter } from "./month-filter";

const PERIODS = { "1": "One month", "3": "Three months", "12": "Twelve months" };

type Campaign = ProfitReport["campaigns"][number];

function Profit({ amount }: { amount: number }): ReactElement {
  return (
    <strong className={clsx("tabular-nums", amount < 0 && "text-bad")}>
      {formatDollars(amount)}
    </strong>
  );
}

function Summary({ total }: { total: ProfitFigures }): ReactElement {
  const costs: [label: string, origin: string, amount: number][] = [
    ["Card fees", "Stripe's own figures", total.cardFees.reported],
    ["Card fees", "estimated", total.cardFees.estimated],
    ["Print lab", "Prodigi's own figures", total.lab.reported],
    ["Print lab", "estimated", total.lab.estimated],
    ["Generative requests", "estimated", total.hostedCalls],
    ["Artists", "at your rates", total.artists],
    ["Ads", "as you entered them", total.adSpend],
  ];
  return (
    <dl className="max-w-xl space-y-1">
      <AmountRow
        label={`Sales from ${countOf(total.orderCount, "order")}, after refunds, without tax`}
        amount={total.sales}
      />
      {costs.map(([label, origin, amount]) => (
        <div key={label + origin} className="flex justify-between gap-4">
          <dt>
            {label}, <span className="text-muted">{origin}</span>
          </dt>
          <dd className="shrink-0 tabular-nums">{formatDollars(-amount)}</dd>
        </div>
      ))}
      <div className="border-line flex justify-between gap-4 border-t pt-2 text-xl font-semibold">
        <dt>Profit</dt>
        <dd>
          <Profit amount={total.profit} />
        </dd>
      </div>
    </dl>
  );
}

const CAMPAIGN_COLUMNS: Record<string, (row: Campaign) => ReactNode> = {
  Source: ({ source }) => (source ? SOURCE_LABELS[source] : "Deleted accounts"),
  Campaign: ({ campaign }) => <span className="wrap-anywhere">{campaign ?? "–"}</span>,
  Orders: ({ orderCount }) => formatCount(orderCount),
  Sales: ({ sales }) => formatDollars(sales),
  Costs: ({ sales, adSpend, profit }) => formatDollars(sales - adSpend - profit),
  "Ad spend": ({ adSpend }) => formatDollars(adSpend),
  Profit: ({ profit }) => <Profit amount={profit} />,
};

function Report({ report, month }: { report: ProfitReport; month?: string }): ReactElement {
  const [entry, setEntry] = useState<Partial<AdSpend> | null>(null);
  const [isEstimating, setIsEstimating] = useState(false);
  return (
    <div className="space-y-5">
      <Panel
        title="In all"
        action={<SmallButton onClick={() => setIsEstimating(true)}>Edit Estimates</SmallButton>}
      >
        <Summary total={report.total} />
      </Panel>
      <Panel title="By campaign">
        <p className="text-muted">
          Sales and costs count towards the campaign by which each customer first came.
        </p>
        <DataTable
          label="Profit by campaign"
          rows={report.campaigns}
          keyOf={({ source, campaign }) => `${source} ${campaign ?? ""}`}
          columns={CAMPAIGN_COLUMNS}
          emptyText="No sales or costs in this period"
        />
      </Panel>
      <Panel
        title="Ad spend"
        action={
          <SmallButton variant="primary" onClick={() => setEntry({ month })}>
            Enter Ad Spend
          </SmallButton>
        }
      >
        <DataTable
          label="Ad spend entries"
          rows={report.adSpend}
          keyOf={(row) => `${row.month} ${row.source} ${row.campaign}`}
          emptyText="Nothing entered for this period"
          columns={{
            Month: (row) => formatMonth(row.month),
            Source: ({ source }) => SOURCE_LABELS[source],
            Campaign: ({ campaign }) => <span className="wrap-anywhere">{campaign || "–"}</span>,
            Amount: ({ amount }) => formatDollars(amount),
            Actions: (row) => <SmallButton onClick={() => setEntry(row)}>Edit</SmallButton>,
          }}
        />
      </Panel>
      {entry && <AdSpendDialog entry={entry} onClose={() => setEntry(null)} />}
      {isEstimating && (
        <EstimatesDialog estimates={report.estimates} onClose={() => setIsEstimating(false)} />
      )}
    </div>
  );
}

export function ProfitScreen(): ReactElement {
  const filters = useUrlFilters();
  const report = useAdminReport("GET /admin/profit", { query: filters.query });
  return (
    <>
      <FilterBar>
        <ChoiceFilter label="Period" name="months" choices={PERIODS} fallback="1" />
        <MonthFilter label="Ending with" />
      </FilterBar>
      <QueryView query={report} errorTitle="Error Loading Profit">
        {(loaded) => <Report report={loaded} month={filters.get("month") || undefined} />}
      </QueryView>
    </>
  );
}
