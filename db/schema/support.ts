import { index, pgTable, uuid, text } from "drizzle-orm/pg-core";
import { SUPPORT_STATUSES } from "@/lib/domain/shop/support";
import { createdAt, id, updatedAt } from "./columns";
import { users } from "./users";

export const supportRequests = pgTable(
  "support_requests",
  {
    id: id(),
    /** Who was signed in. A guest's open request must outlast the guest. */
    userId: uuid().references(() => users.id, { onDelete: "set null" }),
    name: text().notNull(),
    email: text().notNull(),
    message: text().notNull(),
    status: text({ enum: SUPPORT_STATUSES }).notNull().default("open"),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    index("support_requests_status_idx").on(table.status, table.createdAt),
    index("support_requests_user_idx").on(table.userId),
    index("support_requests_email_idx").on(table.email),
  ],
);
export type SupportRequestRow = typeof supportRequests.$inferSelect;

export const supportAnswers = pgTable(
  "support_answers",
  {
    /** Chosen by the browser, so that an answer sent twice is mailed once. */
    id: uuid().primaryKey(),
    requestId: uuid()
      .notNull()
      .references(() => supportRequests.id, { onDelete: "cascade" }),
    message: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index("support_answers_request_idx").on(table.requestId)],
);
