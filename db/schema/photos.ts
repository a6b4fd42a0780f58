import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import type { Caption } from "@/lib/domain/albums/caption";
import type { Preparation } from "@/lib/domain/prepare/cuts";
import type { ResultSizes } from "@/lib/domain/replies/photos";
import type { RestorationReport } from "@/lib/domain/results/report";
import { MODES, PHOTO_STATUSES } from "@/lib/domain/photos/photos";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import type { ScanDetails } from "@/lib/domain/photos/scan-details";
import { PHOTO_FORMATS } from "@/lib/domain/photos/uploads";
import { FILE_NAME_PIECES } from "@/db/short-search";
import { clientBatches } from "./clients";
import { createdAt, id, moment, updatedAt } from "./columns";
import { mails } from "./mail";
import { users } from "./users";

export const photos = pgTable(
  "restorations",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    batchId: uuid().notNull().defaultRandom(),
    /** The upload id or Idempotency-Key that made this row, so that a repeat finds it. */
    requestKey: text(),
    originalFileName: text().notNull(),
    originalFormat: text({ enum: PHOTO_FORMATS }).notNull(),
    /** Set when the photo is a prepared part of its upload; the width and height are then the part's. */
    preparation: jsonb().$type<Preparation>(),
    scanDetails: jsonb().$type<ScanDetails>().notNull().default({}),
    /** Null until the customer saves one. The scan's details stand in until then. */
    caption: jsonb().$type<Caption>(),
    /** What History's search looks through. Null until the next search works it out. */
    captionWords: text(),
    /** Worked out from the caption, for History's decades. */
    captionYear: integer(),
    /** The picture of the print's back, whose files a photo and its artist's job share. */
    backId: uuid(),
    backFormat: text({ enum: PHOTO_FORMATS }),
    /** An earlier photo of the same account that shows the same print. */
    copyOfId: uuid().references((): AnyPgColumn => photos.id, { onDelete: "set null" }),
    width: integer().notNull(),
    height: integer().notNull(),
    mode: text({ enum: MODES }).notNull(),
    restorationNote: text(),
    status: text({ enum: PHOTO_STATUSES }).notNull().default("uploaded"),
    progress: integer().notNull().default(0),
    error: text(),
    /** Starts of the engine that never ended, which stops a photo that keeps killing the server. */
    engineStarts: integer().notNull().default(0),
    /** The result that is on show, whose sizes and report follow; 0 until there is one. */
    version: integer().notNull().default(0),
    resultSizes: jsonb().$type<ResultSizes>().notNull().default({}),
    report: jsonb().$type<RestorationReport>(),

    /** Null while the customer has not chosen another than the recommended one. */
    chosenOption: text({ enum: RESULT_OPTIONS }),
    /** The order that unlocked it; null while it is unpaid. */
    paidOrderId: uuid(),
    /** Unlike `batchId`, which a browser chooses, only an admin's upload can set this. */
    clientBatchId: uuid().references(() => clientBatches.id, { onDelete: "set null" }),
    /** Null while the owner is still preparing it. */
    sentToClientAt: moment(),
    /** Its client batch's price, from the time that it is sent. */
    agreedCents: integer(),
    /** The mail that warned of its removal under the retention period. */
    retentionMailId: uuid().references(() => mails.id, { onDelete: "set null" }),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    unique("restorations_request_unique").on(table.userId, table.requestKey),
    index("restorations_user_idx").on(table.userId, table.createdAt),
    index("restorations_newest_idx").on(table.createdAt, table.id),
    index("restorations_state_idx").on(table.status, table.mode, table.paidOrderId),
    index("restorations_name_search_idx").using("gin", table.originalFileName.op("gin_trgm_ops")),
    index("restorations_name_pieces_idx").using("gin", FILE_NAME_PIECES),

    index("restorations_batch_idx").on(table.batchId),
    index("restorations_client_batch_idx")
      .on(table.clientBatchId)
      .where(sql`${table.clientBatchId} is not null`),
    index("restorations_copy_of_idx")
      .on(table.copyOfId)
      .where(sql`${table.copyOfId} is not null`),
    index("restorations_retention_mail_idx")
      .on(table.retentionMailId)
      .where(sql`${table.retentionMailId} is not null`),
    index("restorations_unfinished_idx")
      .on(table.mode, table.updatedAt)
      .where(sql`${table.status} in ('uploaded', 'processing')`),
  ],
);
export type PhotoRow = typeof photos.$inferSelect;

/** A file that was promised to storage and has not become a photo yet. */
export const uploads = pgTable(
  "uploads",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    fileName: text().notNull(),
    expiresAt: moment().notNull(),
  },
  (table) => [index("uploads_user_idx").on(table.userId)],
);

/** Storage has no transactions, so a folder to be removed is noted here until it is gone. */
export const folderRemovals = pgTable("folder_removals", {
  folder: text().primaryKey(),
  dueAt: moment().notNull(),
  /** Why the last try failed. */
  lastError: text(),
  updatedAt: updatedAt(),
});

/** Pretrained models that a live shop could not download. Its photos wait while one is listed. */
export const missingModels = pgTable("missing_models", {
  repository: text().primaryKey(),
  lastError: text().notNull(),
  updatedAt: updatedAt(),
});
