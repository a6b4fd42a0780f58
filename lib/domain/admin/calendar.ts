// The books are kept in UTC, so that a figure does not depend on where it is read.

export const CHART_PERIODS = ["days", "months"] as const;
export type ChartPeriod = (typeof CHART_PERIODS)[number];

export function monthStart(now: Date, monthsLater = 0): Date {
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + monthsLater));
}

function dayStart(now: Date, daysLater: number): Date {
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate() + daysLater));
}

/** The last 30 days or 12 months, ending with the one that is under way. */
export function chartSpans(period: ChartPeriod, now: Date): { from: Date; until: Date }[] {
  const [length, start] = period === "days" ? [30, dayStart] : [12, monthStart];
  return Array.from({ length }, (_, index) => ({
    from: start(now, index + 1 - length),
    until: start(now, index + 2 - length),
  }));
}
