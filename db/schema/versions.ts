import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { Edits } from "@/lib/domain/studio/edits";
import { restorations } from "./restorations";

/** One folder of results: the engine's, a touch-up's or an artist's. A photo's newest row always stays. */
export const resultVersions = pgTable(
  "result_versions",
  {
    restorationId: uuid()
      .notNull()
      .references(() => restorations.id, { onDelete: "cascade" }),
    version: integer().notNull(),
    /** For a touch-up: the engine's version that it starts from, and all that it changes. */
    baseVersion: integer(),
    edits: jsonb().$type<Edits>(),
    /** The hosted calls whose pictures those edits switch on. */
    hostedCallIds: jsonb().$type<string[]>().notNull().default([]),
    /** The full-size files are made when they are first needed. */
    fullSize: text({ enum: ["absent", "stored", "failed"] })
      .notNull()
      .default("absent"),
    /** Replaced, so its files stay only for as long as a touch-up or a print needs them. */
    isRetired: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.restorationId, table.version] }),
    index("result_versions_retired_idx")
      .on(table.restorationId)
      .where(sql`${table.isRetired}`),
  ],
);

export type VersionRow = typeof resultVersions.$inferSelect;
