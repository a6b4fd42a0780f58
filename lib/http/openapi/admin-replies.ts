import { z } from "zod";
import { AUDIT_ACTIONS } from "@/lib/domain/admin/audit";
import type {
  AuditList,
  OrderDetails,
  OrderList,
  RefundQuote,
  RestorationList,
  UserDetails,
  UserList,
} from "@/lib/domain/admin/records";
import { type Dashboard, DASHBOARD_FIGURES, type TrackingReport } from "@/lib/domain/admin/reports";
import { DISPUTE_STATES, REFUND_STATUSES } from "@/lib/domain/orders";
import { SOURCES, TRACKING_PARAMETERS } from "@/lib/domain/tracking";
import { orderReply, printOrderReply, restorationReply, userReply } from "./reply-schemas";
import { doneReply } from "./route-description";

const moment = z.iso.datetime();
const dollars = z.number().describe("US dollars");
const text = z.string().nullable();
const trend = z.number().nullable().describe("Percent; null without an earlier period");
const source = z.enum(SOURCES);
const customer = restorationReply.shape.user.nullable();

const pageReply = doneReply.extend({
  page: z.int(),
  limit: z.int(),
  total: z.int(),
  totalPages: z.int(),
  hasUncounted: z.boolean().describe("True when a broad search stopped counting at `total`"),
});

const adminRestoration = restorationReply.extend({ artist: text });

export const restorationListReply = pageReply.extend({
  restorations: z.array(adminRestoration),
}) satisfies z.ZodType<RestorationList>;

const orderSummary = orderReply
  .pick({
    id: true,
    number: true,
    status: true,
    isTest: true,
    total: true,
    refunded: true,
    createdAt: true,
    paidAt: true,
  })
  .extend({ customer });

export const orderListReply = pageReply.extend({
  orders: z.array(orderSummary),
}) satisfies z.ZodType<OrderList>;

export const orderDetailsReply = orderReply.extend({
  customer,
  paymentId: text,
  dispute: z.enum(DISPUTE_STATES).nullable(),
  refundable: dollars,
  lines: z.array(orderReply.shape.lines.element.extend({ paid: dollars })),
  prints: z.array(
    printOrderReply.extend({
      problem: text,
      labOrderId: text,
      attempt: z.int(),
      isCancelRequested: z.boolean(),
      actions: z.array(z.enum(["retry", "cancel", "reprint"])),
    }),
  ),
  refunds: z.array(
    z.object({
      id: z.guid(),
      amount: dollars,
      status: z.enum(REFUND_STATUSES),
      reason: z.string(),
      createdAt: moment,
    }),
  ),
}) satisfies z.ZodType<OrderDetails>;

export const refundQuoteReply = z.object({
  amount: dollars,
  following: z.array(
    z.object({
      parcelId: z.guid(),
      orderNumber: z.string(),
      items: z.array(z.string()),
      amount: dollars,
    }),
  ),
}) satisfies z.ZodType<RefundQuote>;

const adminUser = userReply.extend({
  googleId: text,
  source,
  medium: text,
  campaign: text,
  tracking: z.partialRecord(z.enum(TRACKING_PARAMETERS), z.string()),
  utmSource: text,
  utmMedium: text,
  utmCampaign: text,
  mode: text,
  gclid: text,
  fbclid: text,
  restorationCount: z.int(),
  orderCount: z.int(),
  totalRevenue: dollars,
});

export const userListReply = pageReply.extend({
  users: z.array(adminUser),
}) satisfies z.ZodType<UserList>;

export const userDetailsReply = adminUser.extend({
  ...doneReply.shape,
  restorations: z.array(adminRestoration),
  orders: z.array(orderSummary),
}) satisfies z.ZodType<UserDetails>;

export const auditListReply = pageReply.extend({
  entries: z.array(
    z.object({
      id: z.guid(),
      action: z.enum(AUDIT_ACTIONS),
      actorEmail: text,
      subjectId: text,
      subjectEmail: text,
      detail: text,
      createdAt: moment,
    }),
  ),
}) satisfies z.ZodType<AuditList>;

export const dashboardReply = doneReply.extend({
  totalUsers: z.int(),
  activeUsers: z.int(),
  totalRestorations: z.int(),
  pendingRestorations: z.int(),
  completedRestorations: z.int(),
  errorRestorations: z.int(),
  totalRevenue: dollars,
  monthlyRevenue: dollars,
  trends: z.record(z.enum(DASHBOARD_FIGURES), trend),
  chart: z.array(z.object({ date: z.iso.date(), revenue: dollars, restorations: z.int() })),
  needsAttention: z.array(
    z.object({
      kind: z.enum([
        "failedJobs",
        "overdueWork",
        "labProblems",
        "disputes",
        "stuckRefunds",
        "unsentMail",
        "undeletedFiles",
        "lowDisk",
        "missingModel",
      ]),
      total: z.int(),
      items: z.array(z.object({ id: z.guid(), title: z.string(), detail: text })),
    }),
  ),
  recentRestorations: z.array(adminRestoration),
  recentUsers: z.array(userReply),
}) satisfies z.ZodType<Dashboard>;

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
}) satisfies z.ZodType<TrackingReport>;
