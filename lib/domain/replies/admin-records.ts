import { z } from "zod";
import { AUDIT_ACTIONS } from "@/lib/domain/admin/audit";
import { DISPUTE_STATES, REFUND_STATUSES } from "@/lib/domain/orders/orders";
import { SOURCES, TRACKING_PARAMETERS } from "@/lib/domain/marketing/tracking";
import { dollars, moment, text } from "./fields";
import { orderLineReply, orderReply, printOrderReply } from "./orders";
import { restorationReply } from "./photos";
import { userReply } from "./users";

export const pageReply = z.object({
  page: z.int(),
  limit: z.int(),
  total: z.int(),
  totalPages: z.int(),
  hasUncounted: z.boolean().describe("True when a broad search stopped counting at `total`"),
});
export type Paging = z.infer<typeof pageReply>;

/** Null once the account is deleted. */
const customer = restorationReply.shape.user.nullable();

/** With the name of whoever has claimed or delivered it. */
export const adminRestoration = restorationReply.extend({
  artist: text,
  isOwnerActive: z.boolean(),
  /** After discount, credit and coupon, and before tax. */
  amountPaid: dollars.nullable(),
});
export type AdminRestoration = z.infer<typeof adminRestoration>;

export const restorationListReply = pageReply.extend({ restorations: z.array(adminRestoration) });
export type RestorationList = z.infer<typeof restorationListReply>;

const orderSummary = orderReply
  .pick({ id: true, number: true, status: true, isTest: true, offlineMethod: true })
  .extend({
    total: dollars,
    refunded: dollars,
    createdAt: moment,
    paidAt: moment.nullable(),
    customer,
  });
export type OrderSummary = z.infer<typeof orderSummary>;

export const orderListReply = pageReply.extend({ orders: z.array(orderSummary) });
export type OrderList = z.infer<typeof orderListReply>;

export const orderDetailsReply = orderReply.extend({
  customer,
  paymentId: text,
  dispute: z.enum(DISPUTE_STATES).nullable(),
  /** What is left of the payment; 0 while nothing can be refunded. */
  refundable: dollars,
  /** With what each line really cost: after the discount, with its share of any tax. */
  lines: z.array(orderLineReply.extend({ paid: dollars })),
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
});
export type OrderDetails = z.infer<typeof orderDetailsReply>;

export type AdminParcel = OrderDetails["prints"][number];
export type PrintAction = AdminParcel["actions"][number];

export const refundQuoteReply = z.object({
  /** All that the refund pays out, `following` included. */
  amount: dollars,
  /** Prints and postage that it cancels, of any order. Each is refunded once the lab agrees. */
  following: z.array(
    z.object({
      parcelId: z.guid(),
      orderNumber: z.string(),
      items: z.array(z.string()),
      amount: dollars,
    }),
  ),
});
export type RefundQuote = z.infer<typeof refundQuoteReply>;

export const adminUser = userReply.extend({
  googleId: text,
  source: z.enum(SOURCES),
  medium: text,
  campaign: text,
  /** Every parameter as it arrived. The fields after it repeat some of them. */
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
export type AdminUser = z.infer<typeof adminUser>;

export const userListReply = pageReply.extend({ users: z.array(adminUser) });
export type UserList = z.infer<typeof userListReply>;

export const userDetailsReply = adminUser.extend({
  restorations: z.array(adminRestoration),
  orders: z.array(orderSummary),
});
export type UserDetails = z.infer<typeof userDetailsReply>;

export const auditListReply = pageReply.extend({
  entries: z.array(
    z.object({
      id: z.guid(),
      action: z.enum(AUDIT_ACTIONS),
      /** Null once that account is deleted. */
      actorEmail: text,
      subjectId: text,
      /** Where the subject is an account that still exists. */
      subjectEmail: text,
      detail: text,
      createdAt: moment,
    }),
  ),
});
export type AuditList = z.infer<typeof auditListReply>;

export type AuditEntry = AuditList["entries"][number];
