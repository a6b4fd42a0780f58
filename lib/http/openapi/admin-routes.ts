import { z } from "zod";
import type { Conversion } from "@/lib/domain/ads";
import { adsConsentSchema } from "@/lib/domain/schemas/account";
import {
  auditQuerySchema,
  dashboardQuerySchema,
  ordersQuerySchema,
  refundQuerySchema,
  refundSchema,
  resendPrintSchema,
  restorationsQuerySchema,
  restorationStatusSchema,
  trackingQuerySchema,
  userRoleSchema,
  usersQuerySchema,
  userStatusSchema,
} from "@/lib/domain/schemas/admin";
import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import {
  auditListReply,
  dashboardReply,
  orderDetailsReply,
  orderListReply,
  refundQuoteReply,
  restorationListReply,
  trackingReply,
  userDetailsReply,
  userListReply,
} from "./admin-replies";
import { restorationReply, userReply } from "./reply-schemas";
import { dataReply, doneReply, type RouteCatalogue } from "./route-description";

const conversionReply = z.object({
  send_to: z.string(),
  value: z.number(),
  currency: z.string(),
  transaction_id: z.guid(),
}) satisfies z.ZodType<Conversion>;

export const ADMIN_ROUTES: RouteCatalogue = {
  "GET /admin/dashboard": {
    summary: "Figures, trends, charts and what needs attention",
    access: "admin",
    query: dashboardQuerySchema,
    reply: dashboardReply,
  },
  "GET /admin/restorations": {
    summary: "Search everyone's restorations",
    access: "admin",
    query: restorationsQuerySchema,
    reply: restorationListReply,
  },
  "DELETE /admin/restorations/{id}": {
    summary: "Delete any restoration and its files",
    access: "admin",
    reply: doneReply,
  },
  "PATCH /admin/restorations/{id}/status": {
    summary: "Set any status, except completed without a result",
    access: "admin",
    body: restorationStatusSchema,
    reply: dataReply(restorationReply),
  },
  "POST /admin/restorations/{id}/retry": {
    summary: "Queue a failed or declined restoration again",
    access: "admin",
    reply: doneReply,
  },
  "POST /admin/restorations/{id}/upload-human-result": {
    summary: "Complete a human restoration with the artist's file",
    access: "admin",
    body: fileSourceSchema,
    takesFile: true,
    reply: dataReply(restorationReply),
  },
  "GET /admin/users": {
    summary: "Search the accounts",
    access: "admin",
    query: usersQuerySchema,
    reply: userListReply,
  },
  "GET /admin/users/{id}": {
    summary: "An account with its ten newest restorations and orders",
    access: "admin",
    reply: userDetailsReply,
  },
  "PATCH /admin/users/{id}/status": {
    summary: "Activate an account, or deactivate it and end its logins",
    access: "admin",
    body: userStatusSchema,
    reply: dataReply(userReply),
  },
  "PATCH /admin/users/{id}/role": {
    summary: "Change an account's role",
    access: "admin",
    body: userRoleSchema,
    reply: dataReply(userReply),
  },
  "GET /admin/orders": {
    summary: "Search everyone's orders",
    access: "admin",
    query: ordersQuerySchema,
    reply: orderListReply,
  },
  "GET /admin/orders/{id}": {
    summary: "An order with its refunds and parcels",
    access: "admin",
    reply: dataReply(orderDetailsReply),
  },
  "GET /admin/orders/{id}/refund": {
    summary: "What refunding these lines would pay out, with the prints that it cancels",
    access: "admin",
    query: refundQuerySchema,
    reply: dataReply(refundQuoteReply),
  },
  "POST /admin/orders/{id}/refund": {
    summary:
      "Refund some lines, or all that is left. `amount` includes the prints that this cancels",
    access: "admin",
    body: refundSchema,
    reply: dataReply(z.object({ amount: z.number() })),
  },
  "POST /admin/prints/{id}/retry": {
    summary: "Send a parcel that the lab turned down again",
    access: "admin",
    body: resendPrintSchema,
    reply: doneReply,
  },
  "POST /admin/prints/{id}/cancel": {
    summary: "Cancel a parcel, and refund it once the lab agrees",
    access: "admin",
    reply: doneReply,
  },
  "POST /admin/prints/{id}/reprint": {
    summary: "Print a shipped or cancelled parcel again, free of charge",
    access: "admin",
    body: resendPrintSchema,
    reply: doneReply,
  },
  "POST /admin/mail/resend": {
    summary: "Try all unsent mail again now",
    access: "admin",
    reply: dataReply(z.object({ count: z.int() })),
  },
  "GET /admin/audit": {
    summary: "What admins and artists have done",
    access: "admin",
    query: auditQuerySchema,
    reply: auditListReply,
  },
  "GET /admin/tracking": {
    summary: "Sources, campaigns and funnels",
    access: "admin",
    query: trackingQuerySchema,
    reply: trackingReply,
  },
  "GET /admin/export/{file}": {
    summary: "users.csv, orders.csv, tracking.csv or conversions.csv, with its screen's filters",
    access: "admin",
    reply: "text/csv",
  },
  "PUT /ads/consent": {
    summary: "Save the caller's answer about advertising cookies",
    access: "user",
    body: adsConsentSchema,
    reply: doneReply,
  },
  "POST /ads/conversions": {
    summary: "The caller's new sales for Google's tag; each is given once",
    access: "user",
    reply: dataReply(z.array(conversionReply)),
  },
};
