import {
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  uuid,
  text,
  boolean,
} from "drizzle-orm/pg-core";
import { FUNNEL_STAGES, PREVIEW_ANSWERS } from "@/lib/domain/marketing/funnel";
import type { Verdict } from "@/lib/domain/results/report";
import { SOURCES } from "@/lib/domain/marketing/tracking";
import { createdAt, id } from "./columns";
import { photos } from "./photos";
import { users } from "./users";

const counter = () => integer().notNull().default(0);

/** What the funnel groups by. No campaign is the empty text, since a key cannot be null. */
const arrival = () => ({
  day: date().notNull(),
  source: text({ enum: SOURCES }).notNull(),
  campaign: text().notNull(),
});

/** Counts only, so a visit leaves nothing that could tell who made it. */
export const funnelDays = pgTable(
  "funnel_days",
  {
    ...arrival(),
    visited: counter(),
    uploaded: counter(),
    previewed: counter(),
    checkedOut: counter(),
    paid: counter(),
  },
  (table) => [primaryKey({ columns: [table.day, table.source, table.campaign] })],
);

/** How far a guest or customer has come, so that each step counts them once. */
export const journeys = pgTable("journeys", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  ...arrival(),
  reached: text({ enum: FUNNEL_STAGES }).notNull().default("visited"),
});

/** An AI preview that its owner opened. It outlives the photo, or only bought ones would be left. */
export const previewViews = pgTable(
  "preview_views",
  {
    id: id(),
    restorationId: uuid()
      .unique("preview_views_restoration_unique")
      .references(() => photos.id, { onDelete: "set null" }),
    verdict: text().$type<Verdict["state"]>(),
    answer: text({ enum: PREVIEW_ANSWERS }),
    isBought: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    // Holds all that the report reads.
    index("preview_views_report_idx").on(
      table.createdAt,
      table.verdict,
      table.answer,
      table.isBought,
    ),
  ],
);

/** A batch whose owner has not seen it finished, and has not been mailed about it. */
export const awaitedBatches = pgTable(
  "awaited_batches",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    batchId: uuid().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.batchId] })],
);
