"use client";

import type { ReactElement } from "react";
import { Panel } from "@/components/admin/parts/panel";
import { Segmented } from "@/components/ui/segmented";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import type { ChartPeriod } from "@/lib/domain/admin/calendar";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import type { ChartPoint } from "@/lib/domain/replies/admin-reports";
import { BarChart } from "./bar-chart";

const PERIODS: Record<ChartPeriod, string> = { days: "30 days", months: "12 months" };

export function Charts({ points }: { points: ChartPoint[] }): ReactElement {
  const filters = useUrlFilters();
  // Judged from the points, since the old ones stay on screen while another period loads.
  const isMonthly = points.every(({ date }) => date.endsWith("-01"));
  const dateFormat = new Intl.DateTimeFormat("en-US", {
    timeZone: "UTC",
    month: "short",
    [isMonthly ? "year" : "day"]: "numeric",
  });
  const barsOf = (figure: "revenue" | "restorations"): { label: string; value: number }[] =>
    points.map((point) => ({
      label: dateFormat.format(new Date(point.date)),
      value: point[figure],
    }));

  return (
    <Panel
      title="Over Time"
      action={
        <Segmented
          label="Period"
          choices={PERIODS}
          value={isMonthly ? "months" : "days"}
          onChange={(period) => filters.set("period", period)}
        />
      }
    >
      <div className="grid gap-8 md:grid-cols-2">
        <BarChart title="Revenue" bars={barsOf("revenue")} format={formatDollars} />
        <BarChart title="Restorations" bars={barsOf("restorations")} format={formatCount} />
      </div>
    </Panel>
  );
}
