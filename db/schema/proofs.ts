import { integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { PHOTO_FORMATS } from "@/lib/domain/uploads";
import { createdAt } from "./columns";
import { restorations } from "./restorations";

/** Each version that an artist delivered, with the customer's answer to it. */
export const proofs = pgTable(
  "proofs",
  {
    restorationId: uuid()
      .notNull()
      .references(() => restorations.id, { onDelete: "cascade" }),
    version: integer().notNull(),
    format: text({ enum: PHOTO_FORMATS }).notNull(),
    changeRequest: text(),
    /** How often changes to it were asked for: more than once only after a refusal. */
    changeRounds: integer().notNull().default(0),
    /** Why the artist would not make those changes. */
    declineReason: text(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.restorationId, table.version] })],
);
export type ProofRow = typeof proofs.$inferSelect;
