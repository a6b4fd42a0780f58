import { sql } from "drizzle-orm";
import {
  boolean,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { Edits } from "@/lib/domain/studio/edits";
import { moment, updatedAt } from "./columns";
import { photos } from "./photos";

/** One folder of results: the engine's, a touch-up's or an artist's. A photo's newest row always stays. */
export const resultVersions = pgTable(
  "result_versions",
  {
    restorationId: uuid()
      .notNull()
      .references(() => photos.id, { onDelete: "cascade" }),
    version: integer().notNull(),
    /** For a touch-up: the engine's version that it starts from, and all that it changes. */
    baseVersion: integer(),
    edits: jsonb().$type<Edits>(),
    /** The generated pictures that those edits could choose from when they were made. */
    hostedCallIds: jsonb().$type<string[]>().notNull().default([]),
    /** The hash of the models that rendered its previews. Null for an artist's file. */
    models: text(),
    /** It renews an outdated preview, and she has not yet said that she knows. */
    isUnannounced: boolean().notNull().default(false),
    /** The full-size files are made when they are first needed. */
    fullSize: text({ enum: ["absent", "stored", "failed"] })
      .notNull()
      .default("absent"),
    /** When a checkout last wanted them, until they are bought. */
    unboughtSince: moment(),
    /** Replaced, so its files stay only for as long as a touch-up or a print needs them. */
    isRetired: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.restorationId, table.version] }),
    index("result_versions_retired_idx")
      .on(table.restorationId)
      .where(sql`${table.isRetired}`),
    index("result_versions_unbought_idx")
      .on(table.unboughtSince)
      .where(sql`${table.unboughtSince} is not null`),
  ],
);

export type VersionRow = typeof resultVersions.$inferSelect;

/** A version whose full-size files have been bought or asked for, until they are stored. */
export const owedFiles = pgTable(
  "owed_files",
  {
    restorationId: uuid().notNull(),
    version: integer().notNull(),
    /** When the sweep sends the job again. */
    dueAt: moment().notNull(),
    failingSince: moment(),
    lastError: text(),
    /** She has been mailed about the delay, and is mailed again when it ends. */
    isCustomerTold: boolean().notNull().default(false),
    updatedAt: updatedAt(),
  },
  (table) => [
    primaryKey({ columns: [table.restorationId, table.version] }),
    foreignKey({
      name: "owed_files_version_fk",
      columns: [table.restorationId, table.version],
      foreignColumns: [resultVersions.restorationId, resultVersions.version],
    }).onDelete("cascade"),
  ],
);
