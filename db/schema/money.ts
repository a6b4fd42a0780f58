import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { SOURCES } from "@/lib/domain/marketing/tracking";
import { createdAt, id, moment } from "./columns";
import { users } from "./users";

/** The owner's prices and cost estimates, a row each. What a row lacks has its default. */
export const moneySettings = pgTable("money_settings", {
  name: text({ enum: ["prices", "estimates"] }).primaryKey(),
  value: jsonb().notNull(),
  revision: integer().notNull(),
});

export const coupons = pgTable("coupons", {
  id: id(),
  /** Always capitals. */
  code: text().notNull().unique("coupons_code_unique"),
  percent: integer(),
  amountCents: integer(),
  coversPrints: boolean().notNull(),
  firstDay: date(),
  lastDay: date(),
  maxUses: integer(),
  maxUsesPerCustomer: integer(),
  /** What its link tells the tracking. */
  source: text({ enum: SOURCES }),
  campaign: text(),
  isActive: boolean().notNull(),
  createdAt: createdAt(),
});
export type CouponRow = typeof coupons.$inferSelect;

/** Whose campaign bears a cost. The cost outlives the account. */
const customer = () => uuid().references(() => users.id, { onDelete: "set null" });

/** One order at the lab, or one answer from a hosted model. */
export const vendorCosts = pgTable(
  "vendor_costs",
  {
    kind: text({ enum: ["lab", "hosted"] }).notNull(),
    /** The lab's id for the order, or ours for the call. */
    reference: text().notNull(),
    customerId: customer(),
    cents: integer().notNull(),
    /** The vendor's own figure, not our estimate. */
    isReported: boolean().notNull().default(false),
    isTest: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.reference] }),
    index("vendor_costs_time_idx").on(table.createdAt),
    index("vendor_costs_customer_idx").on(table.customerId),
  ],
);

export const artistRates = pgTable("artist_rates", {
  artistId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  cents: integer().notNull(),
});

/** Earned with an artist's first proof of a job, at the rate of that day. */
export const artistEarnings = pgTable(
  "artist_earnings",
  {
    id: id(),
    /** The photo may no longer exist. */
    restorationId: uuid().notNull(),
    artistId: uuid().references(() => users.id, { onDelete: "set null" }),
    customerId: customer(),
    /** Null until the artist has a rate. */
    cents: integer(),
    paidAt: moment(),
    createdAt: createdAt(),
  },
  (table) => [
    unique("artist_earnings_job_unique").on(table.restorationId, table.artistId),
    index("artist_earnings_time_idx").on(table.createdAt, table.customerId, table.cents),
    index("artist_earnings_artist_idx").on(table.artistId, table.createdAt),
    index("artist_earnings_customer_idx").on(table.customerId),
  ],
);

export const adSpend = pgTable(
  "ad_spend",
  {
    /** As `2026-03`. */
    month: text().notNull(),
    source: text({ enum: SOURCES }).notNull(),
    /** Lower case. Empty for ads that name none. */
    campaign: text().notNull(),
    cents: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.month, table.source, table.campaign] })],
);
