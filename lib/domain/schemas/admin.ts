import { z } from "zod";
import { PAGE_SIZES } from "@/lib/domain/shop/page-sizes";
import { AUDIT_ACTIONS } from "../admin/audit";
import { CHART_PERIODS } from "../admin/calendar";
import { ORDER_STATUSES } from "@/lib/domain/orders/orders";
import { MODES, PHOTO_STATUSES } from "@/lib/domain/photos/photos";
import { SOURCES } from "@/lib/domain/marketing/tracking";
import { LOGIN_PROVIDERS, ROLES } from "@/lib/domain/users/users";
import { recipientSchema } from "./cart";
import {
  idField,
  oneOf,
  optionalLine,
  paragraphs,
  trueOrFalse,
  wholeNumberParameter,
} from "./fields";

export const DATE_RANGES = ["7", "30", "90", "365"] as const;

const searchParameter = (label: string): z.ZodOptional<ReturnType<typeof optionalLine>> =>
  optionalLine(label, 254).optional();

const yesOrNoParameter = (label: string): z.ZodType<boolean | undefined> =>
  oneOf(label, ["true", "false"])
    .transform((value) => value === "true")
    .optional();

const pageSchema = z.object({
  page: wholeNumberParameter("page", 1, 1_000_000).default(1),
  limit: wholeNumberParameter("limit", 1, 100).default(PAGE_SIZES[0]),
});
export type PageQuery = z.output<typeof pageSchema>;

export const dashboardQuerySchema = z.object({
  period: oneOf("period", CHART_PERIODS).default("days"),
});

export const restorationsQuerySchema = pageSchema.extend({
  search: searchParameter("search"),
  status: oneOf("status", PHOTO_STATUSES).optional(),
  mode: oneOf("mode", MODES).optional(),
  isPaid: yesOrNoParameter("isPaid"),
  isOverdue: yesOrNoParameter("isOverdue"),
  userId: searchParameter("userId"),
});
export type RestorationsQuery = z.output<typeof restorationsQuerySchema>;

export const usersQuerySchema = pageSchema.extend({
  search: searchParameter("search"),
  role: oneOf("role", ROLES).optional(),
  isActive: yesOrNoParameter("isActive"),
  provider: oneOf("provider", LOGIN_PROVIDERS).optional(),
});
export type UsersQuery = z.output<typeof usersQuerySchema>;

export const ordersQuerySchema = pageSchema.extend({
  search: searchParameter("search"),
  status: oneOf("status", ORDER_STATUSES).optional(),
  userId: searchParameter("userId"),
});
export type OrdersQuery = z.output<typeof ordersQuerySchema>;

export const trackingQuerySchema = pageSchema.extend({
  dateRange: oneOf("dateRange", DATE_RANGES).default("30"),
  source: z.string().toLowerCase().pipe(oneOf("source", SOURCES)).optional(),
  campaign: searchParameter("campaign"),
});
export type TrackingQuery = z.output<typeof trackingQuerySchema>;

/** Without a range, all that Google still takes. */
export const conversionsQuerySchema = trackingQuerySchema.extend({
  dateRange: oneOf("dateRange", DATE_RANGES).default("90"),
});

export const auditQuerySchema = pageSchema.extend({
  action: oneOf("action", AUDIT_ACTIONS).optional(),
  subjectId: searchParameter("subjectId"),
});
export type AuditQuery = z.output<typeof auditQuerySchema>;

export const photoStatusSchema = z.object({
  status: oneOf("status", PHOTO_STATUSES),
  error: paragraphs("The error message", 500).nullish(),
});
export type StatusChange = z.output<typeof photoStatusSchema>;

export const userStatusSchema = z.object({ isActive: trueOrFalse("isActive") });

export const userRoleSchema = z.object({ role: oneOf("role", ROLES) });

const lineIdsField = z
  .array(idField("lineIds").toLowerCase(), "lineIds must be a list of ids")
  .min(1, "Please choose at least one line to refund");

/** In a query the ids are separated by commas. */
export const refundQuerySchema = z.object({
  lineIds: z
    .string()
    .transform((list) => list.split(","))
    .pipe(lineIdsField)
    .optional(),
});

/** Without `lineIds`, all that is left of the order. With `expectedAmount`, only for that sum. */
export const refundSchema = z.object({
  lineIds: lineIdsField.optional(),
  reason: optionalLine("Reason", 300),
  expectedAmount: z.number("expectedAmount must be a number of dollars").optional(),
});
export type RefundChoice = z.output<typeof refundSchema>;

/** A parcel that goes out again may go to a corrected address. */
export const resendPrintSchema = z.object({ recipient: recipientSchema.optional() });
