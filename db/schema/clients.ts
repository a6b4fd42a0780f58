import { boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, moment } from "./columns";
import { users } from "./users";

/** Photos that the owner prepares for someone else. They are her own until she sends them. */
export const clientBatches = pgTable(
  "client_batches",
  {
    id: id(),
    /** As the owner typed it. Once the batch is sent, its account's address counts. */
    email: text().notNull(),
    /** Null until it is sent, so nothing ties an unsent batch to an account. */
    clientId: uuid().references(() => users.id, { onDelete: "cascade" }),
    /** Sending made that account, so taking the batch back may remove it. */
    hasMadeAccount: boolean().notNull().default(false),
    /** For each photo. Null leaves the list price and the batch discount. */
    priceCents: integer(),
    /** When its link was last mailed. */
    sentAt: moment(),
    createdAt: createdAt(),
  },
  (table) => [index("client_batches_client_idx").on(table.clientId)],
);
export type ClientBatchRow = typeof clientBatches.$inferSelect;
