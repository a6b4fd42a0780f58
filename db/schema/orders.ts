import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import {
  DISPUTE_STATES,
  LINE_KINDS,
  OFFLINE_METHODS,
  ORDER_STATUSES,
  type ParcelChange,
  type PrintChoice,
  REFUND_STATUSES,
} from "@/lib/domain/orders/orders";
import { DELIVERIES } from "@/lib/domain/prints/delivery";
import type { Gift } from "@/lib/domain/prints/gift";
import { PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { Buyer, Shipment } from "@/lib/domain/replies/orders";
import { MODES } from "@/lib/domain/photos/photos";
import { createdAt, id, moment, updatedAt } from "./columns";
import { coupons } from "./money";
import { photos } from "./photos";
import { users } from "./users";

/** A cart frozen at checkout. Its prices never change afterwards. */
export const orders = pgTable(
  "orders",
  {
    id: id(),
    /** Null once the account is deleted; the totals stay for the books. */
    userId: uuid().references(() => users.id, { onDelete: "set null" }),
    status: text({ enum: ORDER_STATUSES }).notNull().default("pending"),
    /** Tells whether the cart is still the one that was frozen. */
    cartFingerprint: text().notNull(),
    discountPercent: integer().notNull(),
    /** Set only if it took something off. An open checkout holds one of its uses. */
    couponId: uuid().references(() => coupons.id),
    couponCode: text(),
    couponCents: integer().notNull().default(0),
    /** The sum of the lines, before tax. */
    totalCents: integer().notNull(),
    /** What was really taken, with tax. */
    chargedCents: integer().notNull().default(0),
    refundedCents: integer().notNull().default(0),
    /** Stripe's own figure, once it has given one. */
    feeCents: integer(),
    dispute: text({ enum: DISPUTE_STATES }),
    /** When the newest stored reading of its refunds and disputes began. An older one is dropped. */
    historyReadAt: moment(),
    isTest: boolean().notNull(),
    /** Set if the owner took the money herself. The payment provider then knows nothing of it. */
    offlineMethod: text({ enum: OFFLINE_METHODS }),
    sessionId: text().unique("orders_session_unique"),
    paymentId: text().unique("orders_payment_unique"),
    expiresAt: moment().notNull(),
    paidAt: moment(),
    /** The two parties as they stood at payment. The buyer goes with the account. */
    buyer: jsonb().$type<Buyer>(),
    seller: jsonb().$type<string[]>(),
    /** When the sale was handed to Google's tag, which must happen only once. */
    conversionSentAt: moment(),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    index("orders_user_idx").on(table.userId, table.createdAt),
    index("orders_status_idx").on(table.status, table.updatedAt),
    index("orders_newest_idx").on(table.createdAt, table.id),
    // Holds all that revenue and profit are worked out from, so that sums never read the table.
    index("orders_revenue_idx").on(
      table.paidAt,
      table.userId,
      table.chargedCents,
      table.refundedCents,
      table.dispute,
      table.isTest,
      table.totalCents,
      table.feeCents,
    ),
    index("orders_coupon_idx")
      .on(table.couponId, table.status, table.userId, table.couponCents)
      .where(sql`${table.couponId} is not null`),
    // One open checkout per customer is what keeps two tabs from paying for one photo twice.
    uniqueIndex("orders_one_pending_idx")
      .on(table.userId)
      .where(sql`${table.status} = 'pending'`),
  ],
);
export type OrderRow = typeof orders.$inferSelect;

const parentOrder = () =>
  uuid()
    .notNull()
    .references(() => orders.id, { onDelete: "cascade" });

export const refunds = pgTable(
  "refunds",
  {
    id: id(),
    orderId: parentOrder(),
    amountCents: integer().notNull(),
    status: text({ enum: REFUND_STATUSES }).notNull().default("requested"),
    reason: text().notNull(),
    providerRefundId: text().unique("refunds_provider_unique"),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [index("refunds_order_idx").on(table.orderId)],
);
export type RefundRow = typeof refunds.$inferSelect;

/** The prints of one paid order that go to one recipient: one order at the lab. */
export const printOrders = pgTable(
  "print_orders",
  {
    id: id(),
    orderId: parentOrder(),
    /** Null once the account is deleted. */
    recipient: jsonb().$type<Recipient>(),
    status: text({ enum: PRINT_STATUSES }).notNull().default("queued"),
    /** Part of the lab's idempotency key: raising it makes the lab print again. */
    attempt: integer().notNull().default(1),
    /** The unguessable part of the file links and the callback address. */
    secret: text().notNull(),
    labOrderId: text(),
    isCancelRequested: boolean().notNull().default(false),
    /** The admin to whom the audit log credits the refund, once the lab has agreed. */
    cancelRequestedBy: uuid().references(() => users.id, { onDelete: "set null" }),
    requestedChange: jsonb().$type<ParcelChange>(),
    /** What an admin should look at; null while all is well. */
    problem: text(),
    shipments: jsonb().$type<Shipment[]>().notNull().default([]),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    index("print_orders_problem_idx")
      .on(table.updatedAt)
      .where(sql`${table.problem} is not null`),
    index("print_orders_order_idx").on(table.orderId),
    index("print_orders_status_idx").on(table.status, table.updatedAt),
  ],
);
export type PrintOrderRow = typeof printOrders.$inferSelect;

export const orderLines = pgTable(
  "order_lines",
  {
    id: id(),
    orderId: parentOrder(),
    position: integer().notNull(),
    kind: text({ enum: LINE_KINDS }).notNull(),
    /** Holds nothing personal, since it goes to Stripe and outlives the account. */
    description: text().notNull(),
    fileName: text(),
    restorationId: uuid().references(() => photos.id, { onDelete: "set null" }),
    /** The cart row that paying for this line clears. */
    cartItemId: uuid(),
    mode: text({ enum: MODES }),
    print: jsonb().$type<PrintChoice>(),
    /** How often its parcel was changed after payment. Each revision has a file of its own. */
    printRevision: integer().notNull().default(0),
    recipient: jsonb().$type<Recipient>(),
    delivery: text({ enum: DELIVERIES }).notNull().default("budget"),
    gift: jsonb().$type<Gift>(),
    printOrderId: uuid().references(() => printOrders.id),
    quantity: integer().notNull(),
    unitCents: integer().notNull(),
    discountCents: integer().notNull().default(0),
    /** What had been paid for the AI result behind an artist's job, and the line that paid it. */
    creditCents: integer().notNull().default(0),
    creditedLineId: uuid(),
    couponCents: integer().notNull().default(0),
    waivedCents: integer().notNull().default(0),
    totalCents: integer().notNull(),
    /** The refund that pays this line back, which keeps it from being refunded twice. */
    refundId: uuid().references(() => refunds.id),
    /** When what it bought was taken back, after a refund or a lost dispute. */
    revokedAt: moment(),
  },
  (table) => [
    index("order_lines_order_idx").on(table.orderId),
    index("order_lines_restoration_idx").on(table.restorationId),
    index("order_lines_print_order_idx").on(table.printOrderId),
  ],
);
export type OrderLineRow = typeof orderLines.$inferSelect;
