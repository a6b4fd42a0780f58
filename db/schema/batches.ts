import { index, pgTable, uuid } from "drizzle-orm/pg-core";
import { users } from "./users";

/** An address names a batch by one of its photos, and must outlive that photo while others remain. */
export const formerBatchMembers = pgTable(
  "former_batch_members",
  {
    restorationId: uuid().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    batchId: uuid().notNull(),
  },
  (table) => [index("former_batch_members_batch_idx").on(table.userId, table.batchId)],
);
