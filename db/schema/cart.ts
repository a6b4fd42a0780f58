import { doublePrecision, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { PRINT_FITS } from "@/lib/domain/prints/layout";
import type { Recipient } from "@/lib/domain/prints/recipient";
import { RESULT_OPTIONS } from "@/lib/domain/restorations";
import { createdAt, id, moment } from "./columns";
import { restorations } from "./restorations";
import { users } from "./users";

const owner = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

const photo = () =>
  uuid()
    .notNull()
    .references(() => restorations.id, { onDelete: "cascade" });

/** A removed line is kept for a while, so that Undo brings back the very same one. */
const removedAt = moment;

export const cartItems = pgTable(
  "cart_items",
  {
    id: id(),
    userId: owner(),
    restorationId: photo().unique("cart_items_restoration_unique"),
    removedAt: removedAt(),
    createdAt: createdAt(),
  },
  (table) => [index("cart_items_user_idx").on(table.userId)],
);

export const printCartItems = pgTable(
  "print_cart_items",
  {
    id: id(),
    userId: owner(),
    restorationId: photo(),
    option: text({ enum: RESULT_OPTIONS }).notNull(),
    /** The picture as it was when the print was chosen. A later touch-up leaves it alone. */
    version: integer().notNull(),
    sku: text({ enum: PRINT_SKUS }).notNull(),
    copies: integer().notNull(),
    fit: text({ enum: PRINT_FITS }).notNull(),
    cropPosition: doublePrecision().notNull(),
    recipient: jsonb().$type<Recipient>().notNull(),
    removedAt: removedAt(),
    createdAt: createdAt(),
  },
  (table) => [
    index("print_cart_items_user_idx").on(table.userId),
    index("print_cart_items_restoration_idx").on(table.restorationId),
  ],
);
export type PrintCartRow = typeof printCartItems.$inferSelect;
