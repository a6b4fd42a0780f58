import { z } from "zod";
import { DASHBOARD_FIGURES } from "@/lib/domain/admin/reports";
import { SOURCES } from "@/lib/domain/marketing/tracking";
import { adminRestoration, adminUser, pageReply } from "./admin-records";
import { dollars, text } from "./fields";
import { userReply } from "./users";

const trend = z.number().nullable().describe("Percent; null without an earlier period");
export type Trend = z.infer<typeof trend>;

const source = z.enum(SOURCES);

export const dashboardReply = z.object({
  totalUsers: z.int(),
  activeUsers: z.int(),
  totalRestorations: z.int(),
  pendingRestorations: z.int(),
  completedRestorations: z.int(),
  errorRestorations: z.int(),
  totalRevenue: dollars,
  monthlyRevenue: dollars,
  trends: z.record(z.enum(DASHBOARD_FIGURES), trend),
  /** Each date is the first day of its period. */
  chart: z.array(z.object({ date: z.iso.date(), revenue: dollars, restorations: z.int() })),
  needsAttention: z.array(
    z.object({
      kind: z.enum([
        "undeliveredFiles",
        "failedJobs",
        "overdueWork",
        "unclaimedJobs",
        "openSupport",
        "labProblems",
        "disputes",
        "stuckRefunds",
        "unsentMail",
        "undeletedFiles",
        "lowDisk",
        "missingModel",
        "launchChecklist",
      ]),
      total: z.int(),
      /** The first few. `id` is that of the restoration, order or mail, or else a name. */
      items: z.array(z.object({ id: z.string(), title: z.string(), detail: text })),
    }),
  ),
  recentRestorations: z.array(adminRestoration),
  recentUsers: z.array(userReply),
});
export type Dashboard = z.infer<typeof dashboardReply>;

export type ChartPoint = Dashboard["chart"][number];
export type AttentionGroup = Dashboard["needsAttention"][number];
export type AttentionKind = AttentionGroup["kind"];

const funnel = z.array(
  z.object({
    source,
    campaign: text,
    signedUp: z.int(),
    uploaded: z.int(),
    paid: z.int(),
    revenue: dollars,
  }),
);
export type FunnelStep = z.infer<typeof funnel>[number];

export const trackingReply = pageReply.extend({
  totalUsers: z.int(),
  userTrend: trend,
  uniqueSources: z.int(),
  sourceTrend: trend,
  activeCampaigns: z.int(),
  campaignTrend: trend,
  trackedRevenue: dollars,
  revenueTrend: trend,
  topSources: z.array(z.object({ source, medium: text, users: z.int(), percentage: z.number() })),
  topCampaigns: z.array(
    z.object({ campaign: z.string(), source, users: z.int(), revenue: dollars }),
  ),
  sourceFunnel: funnel,
  campaignFunnel: funnel,
  trackedUsers: z.array(adminUser),
});
export type TrackingReport = z.infer<typeof trackingReply>;
