import { clsx } from "clsx";
import type { ReactElement } from "react";
import type { Trend } from "@/lib/domain/replies/admin-reports";

interface Stat {
  title: string;
  value: string;
  trend: Trend;
  isRiseBad?: boolean;
}

interface StatCardsProps {
  stats: Stat[];
  /** As in "from last month". */
  comparedWith: string;
}

function StatCard({ stat, comparedWith }: { stat: Stat; comparedWith: string }): ReactElement {
  const { title, value, trend, isRiseBad = false } = stat;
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

export function StatCards({ stats, comparedWith }: StatCardsProps): ReactElement {
  return (
    <ul className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      {stats.map((stat) => (
        <StatCard key={stat.title} stat={stat} comparedWith={comparedWith} />
      ))}
    </ul>
  );
}
