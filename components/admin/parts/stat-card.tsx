import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import type { Trend } from "@/lib/domain/replies/admin-reports";

interface StatCardProps {
  title: string;
  value: string;
  trend: Trend;
  /** As in "from last month". */
  comparedWith: string;
  isRiseBad?: boolean;
}

export function StatCard({
  title,
  value,
  trend,
  comparedWith,
  isRiseBad = false,
}: StatCardProps): ReactElement {
  const hasRisen = trend !== null && trend > 0;
  const tone = hasRisen === isRiseBad ? "text-bad" : "text-good";
  return (
    <li aria-label={title} className="card min-w-0 sm:p-4">
      <p className="text-muted text-sm font-semibold">{title}</p>
      <p className="font-serif text-xl font-semibold tabular-nums sm:text-3xl">{value}</p>
      <p className="text-muted text-sm">
        <span className={clsx("font-semibold", trend && tone)}>
          {trend === null ? "–" : `${hasRisen ? "+" : ""}${trend}%`}
        </span>{" "}
        {comparedWith}
      </p>
    </li>
  );
}

export function StatCards({ children }: { children: ReactNode }): ReactElement {
  return <ul className="grid grid-cols-2 gap-3 lg:grid-cols-4">{children}</ul>;
}
