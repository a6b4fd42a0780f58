import { integer, jsonb, pgTable, text, boolean } from "drizzle-orm/pg-core";
import type { Size } from "@/lib/domain/size";
import { createdAt, id } from "./columns";

/** What the owner has set in the back office: one row, or none. Null stands for the default. */
export const shopProfile = pgTable("shop_profile", {
  isTheOnlyRow: boolean().primaryKey().default(true),
  name: text(),
  /** As she chose it. Pages darken it where text would be hard to read. */
  accent: text(),
  headline: text(),
  introduction: text(),
  allowsGuests: boolean().notNull().default(true),
  logo: jsonb().$type<Size & { id: string }>(),
});
export type ShopProfileRow = typeof shopProfile.$inferSelect;

/** A before-and-after pair on the landing page. Both pictures have this size. */
export const shopExamples = pgTable("shop_examples", {
  id: id(),
  caption: text().notNull(),
  width: integer().notNull(),
  height: integer().notNull(),
  createdAt: createdAt(),
});
