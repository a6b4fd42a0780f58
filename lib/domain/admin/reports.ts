export const DASHBOARD_FIGURES = [
  "totalUsers",
  "activeUsers",
  "totalRestorations",
  "pendingRestorations",
  "completedRestorations",
  "errorRestorations",
  "totalRevenue",
  "monthlyRevenue",
] as const;
export type DashboardFigure = (typeof DASHBOARD_FIGURES)[number];

export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((1000 * part) / whole) / 10;
}

export function trendOf(current: number, earlier: number): number | null {
  return earlier === 0 ? null : percentage(current - earlier, earlier);
}
