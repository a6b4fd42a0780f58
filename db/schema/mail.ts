import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, moment, updatedAt } from "./columns";
import { supportRequests } from "./support";
import { users } from "./users";

/** The outbox. A mail is saved in the transaction that causes it and sent afterwards by a job. */
export const mails = pgTable(
  "mails",
  {
    id: id(),
    /** Whose data it holds, so that it goes when the account does. */
    userId: uuid().references(() => users.id, { onDelete: "cascade" }),
    /** The request that it quotes, so that it goes with that too. */
    supportRequestId: uuid().references(() => supportRequests.id, { onDelete: "cascade" }),
    /** Names the occasion, where one occasion must give one mail. */
    onceKey: text().unique("mails_once_unique"),
    to: text().notNull(),
    replyTo: text(),
    subject: text().notNull(),
    text: text().notNull(),
    html: text().notNull(),
    /** Staff caused it, and its link signs its reader in, so no page or log shows them that link. */
    isPrivate: boolean().notNull().default(false),
    attempts: integer().notNull().default(0),
    lastError: text(),
    /** Until then one sender holds it, and no other may send it. */
    heldUntil: moment(),
    sentAt: moment(),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    index("mails_user_idx").on(table.userId),
    index("mails_support_request_idx")
      .on(table.supportRequestId)
      .where(sql`${table.supportRequestId} is not null`),
    index("mails_unsent_idx")
      .on(table.updatedAt)
      .where(sql`${table.sentAt} is null`),
  ],
);
