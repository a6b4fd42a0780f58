import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { SOURCES, type TrackingData } from "@/lib/domain/marketing/tracking";
import { CALLER_ROLES, LOGIN_PROVIDERS } from "@/lib/domain/users/users";
import { PLAIN_NAME } from "../name-search";
import { createdAt, id, moment, updatedAt } from "./columns";

export const users = pgTable(
  "users",
  {
    id: id(),
    /** Always lower case. A guest has a made-up one, which is never shown or written to. */
    email: text().notNull().unique(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    passwordHash: text(),
    googleId: text().unique("users_google_id_unique"),
    provider: text({ enum: LOGIN_PROVIDERS }).notNull().default("local"),
    avatar: text(),
    role: text({ enum: CALLER_ROLES }).notNull().default("user"),
    isActive: boolean().notNull().default(true),
    isEmailVerified: boolean().notNull().default(false),
    tracking: jsonb().$type<TrackingData>().notNull().default({}),
    /** This and the next two are `tracking` normalised, for grouping. */
    source: text({ enum: SOURCES }).notNull().default("direct"),
    medium: text(),
    campaign: text(),
    /** For the funnel, which must still count an upload whose photo has been deleted. */
    hasUploaded: boolean().notNull().default(false),
    /** The answer to the advertising question; null until there is one. */
    adsConsent: boolean(),
    /** Whether one reminder may follow an unbought preview. */
    wantsReminder: boolean().notNull().default(false),
    /** Previews from before this have had their reminder. */
    remindedAt: moment(),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    index("users_newest_idx").on(table.createdAt, table.id),
    index("users_staff_idx")
      .on(table.role)
      .where(sql`${table.role} <> 'user'`),
    index("users_email_search_idx").using("gin", table.email.op("gin_trgm_ops")),
    index("users_name_search_idx").using("gin", sql`${PLAIN_NAME} gin_trgm_ops`),
  ],
);
export type UserRow = typeof users.$inferSelect;

/** Cookies and tokens only point at a row here, so deleting it ends them at once. */
export const logins = pgTable(
  "logins",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** How often the refresh token was exchanged. Only the newest one works. */
    generation: integer().notNull().default(0),
    expiresAt: moment().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index("logins_user_idx").on(table.userId)],
);
export type LoginRow = typeof logins.$inferSelect;

/** Single-use links. Only a hash is kept. */
export const accountTokens = pgTable(
  "account_tokens",
  {
    hash: text().primaryKey(),
    purpose: text({
      enum: ["verify_email", "reset_password", "change_email", "first_admin", "sign_in"],
    }).notNull(),
    userId: uuid().references(() => users.id, { onDelete: "cascade" }),
    /** The address that a `change_email` link went to. */
    newEmail: text(),
    /** The guest who asked for a `sign_in` link. Her photos follow it into any browser. */
    guestId: uuid(),
    /** The client batch that a `sign_in` link was sent with. Taking that back ends the link. */
    clientBatchId: uuid(),
    expiresAt: moment().notNull(),
  },
  (table) => [index("account_tokens_user_idx").on(table.userId)],
);
export type TokenPurpose = typeof accountTokens.$inferSelect.purpose;

export const rateLimits = pgTable("rate_limits", {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: moment().notNull(),
});
