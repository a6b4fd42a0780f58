import { formatUtcDate } from "@/lib/domain/time";
import { monthStart } from "./calendar";

// A month is written `2026-03`, and runs in UTC.

export function monthOf(date: Date): string {
  return date.toISOString().slice(0, 7);
}

/** That many whole months, ending with the given one. */
export function spanOfMonths(last: string, count = 1): { from: Date; until: Date } {
  const start = new Date(`${last}-01T00:00:00Z`);
  return { from: monthStart(start, 1 - count), until: monthStart(start, 1) };
}

/** "March 2026". */
export function formatMonth(month: string): string {
  return formatUtcDate(`${month}-01`).replace(" 1,", "");
}

/** The last three years by name, newest first. */
export function recentMonths(now: Date): Record<string, string> {
  const months = Array.from({ length: 36 }, (_, back) => monthOf(monthStart(now, -back)));
  return Object.fromEntries(months.map((month) => [month, formatMonth(month)]));
}
