import {
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { NOTICE_REASONS } from "@/lib/domain/orders/cart-notices";
import { FRAME_COLOURS, PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { DELIVERIES } from "@/lib/domain/prints/delivery";
import type { Gift } from "@/lib/domain/prints/gift";
import { PRINT_FITS } from "@/lib/domain/prints/layout";
import type { Recipient } from "@/lib/domain/prints/recipient";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";
import { createdAt, id, moment, updatedAt } from "./columns";
import { coupons } from "./money";
import { photos } from "./photos";
import { users } from "./users";

const owner = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

const photo = () =>
  uuid()
    .notNull()
    .references(() => photos.id, { onDelete: "cascade" });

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
    frame: text({ enum: FRAME_COLOURS }),
    /** Of the pinned picture. */
    picture: jsonb().$type<Size & { detail: Size }>().notNull(),
    recipient: jsonb().$type<Recipient>().notNull(),
    delivery: text({ enum: DELIVERIES }).notNull().default("budget"),
    /** Only to warn her before she pays. The lab is not told. */
    neededBy: date(),
    gift: jsonb().$type<Gift>(),
    removedAt: removedAt(),
    createdAt: createdAt(),
  },
  (table) => [
    index("print_cart_items_user_idx").on(table.userId),
    index("print_cart_items_restoration_idx").on(table.restorationId),
  ],
);
export type PrintCartRow = typeof printCartItems.$inferSelect;

/** What the shop did to a line of a cart. Kept until its customer dismisses it, or pays. */
export const cartNotices = pgTable(
  "cart_notices",
  {
    id: id(),
    userId: owner(),
    /** The line's name, since the line itself is gone. */
    line: text().notNull(),
    reason: text({ enum: NOTICE_REASONS }).notNull(),
    createdAt: createdAt(),
  },
  (table) => [index("cart_notices_user_idx").on(table.userId)],
);

/** The coupon that a customer has typed, or arrived with. */
export const cartCoupons = pgTable("cart_coupons", {
  userId: owner().primaryKey(),
  couponId: uuid()
    .notNull()
    .references(() => coupons.id, { onDelete: "cascade" }),
});

export const addressBook = pgTable(
  "address_book",
  {
    id: id(),
    userId: owner(),
    /** The same for one person at one address, or `own` for the customer's saved address. */
    key: text().notNull(),
    recipient: jsonb().$type<Recipient>().notNull(),
    updatedAt: updatedAt(),
  },
  (table) => [unique("address_book_entry_unique").on(table.userId, table.key)],
);
