import type { Source } from "../tracking";
import type { User } from "../users";
import type { AdminRestoration, AdminUser, Paging } from "./records";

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

/** A change in percent; null when there is nothing earlier to compare with. */
export type Trend = number | null;

export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((1000 * part) / whole) / 10;
}

export function trendOf(current: number, earlier: number): Trend {
  return earlier === 0 ? null : percentage(current - earlier, earlier);
}

export interface ChartPoint {
  /** The first day of the period, as `2026-12-01`. */
  date: string;
  revenue: number;
  restorations: number;
}

export type AttentionKind =
  | "failedJobs"
  | "overdueWork"
  | "labProblems"
  | "disputes"
  | "stuckRefunds"
  | "unsentMail"
  | "undeletedFiles"
  | "lowDisk"
  | "missingModel";

export interface AttentionGroup {
  kind: AttentionKind;
  total: number;
  /** The first few. `id` is that of the restoration, order or mail, or names the folder. */
  items: { id: string; title: string; detail: string | null }[];
}

export interface Dashboard extends Record<DashboardFigure, number> {
  trends: Record<DashboardFigure, Trend>;
  chart: ChartPoint[];
  needsAttention: AttentionGroup[];
  recentRestorations: AdminRestoration[];
  recentUsers: User[];
}

export interface FunnelStep {
  source: Source;
  campaign: string | null;
  signedUp: number;
  uploaded: number;
  paid: number;
  revenue: number;
}

export interface TrackingReport extends Paging {
  totalUsers: number;
  userTrend: Trend;
  uniqueSources: number;
  sourceTrend: Trend;
  activeCampaigns: number;
  campaignTrend: Trend;
  trackedRevenue: number;
  revenueTrend: Trend;
  topSources: { source: Source; medium: string | null; users: number; percentage: number }[];
  topCampaigns: { campaign: string; source: Source; users: number; revenue: number }[];
  sourceFunnel: FunnelStep[];
  campaignFunnel: FunnelStep[];
  trackedUsers: AdminUser[];
}
