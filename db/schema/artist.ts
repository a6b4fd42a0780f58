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
import { DRAFT_STATUSES } from "@/lib/domain/photos/artist-jobs";
import { PHOTO_FORMATS } from "@/lib/domain/photos/uploads";
import type { ArtistQuestion } from "@/lib/domain/replies/artist";
import { createdAt, moment } from "./columns";
import { users } from "./users";
import { photos } from "./photos";

/** One for each photo that an artist is to restore. Its status is the photo's. */
export const artistJobs = pgTable(
  "artist_jobs",
  {
    restorationId: uuid()
      .primaryKey()
      .references(() => photos.id, { onDelete: "cascade" }),
    /** When the work is promised; null while it waits for a verified address, or its customer is deactivated. */
    dueAt: moment(),
    /** Who has claimed the work, or last delivered it. */
    artistId: uuid().references(() => users.id, { onDelete: "set null" }),
    /** The engine's repair that an artist starts from; null until the job is first claimed. */
    draftStatus: text({ enum: DRAFT_STATUSES }),
    /** What came of the generated picture that the job was given. */
    draftNote: text(),
    hasRebuiltDraft: boolean().notNull().default(false),
    /** Where the customer asks the artist to look, in shares of the photo's sides. */
    spots: jsonb().$type<[number, number][]>().notNull().default([]),
    hasReference: boolean().notNull().default(false),
    /** What artists have asked its customer, oldest first. */
    questions: jsonb().$type<ArtistQuestion[]>().notNull().default([]),
    /** Set while the last question is open. The due time moves on by the wait when it ends. */
    waitingSince: moment(),
    /** Of the proof that is on show. */
    deliveredFileName: text(),
    deliveredFormat: text({ enum: PHOTO_FORMATS }),
  },
  (table) => [
    index("artist_jobs_artist_idx")
      .on(table.artistId)
      .where(sql`${table.artistId} is not null`),
  ],
);

export type ArtistJobRow = typeof artistJobs.$inferSelect;

/** Each version that an artist delivered, with the customer's answer to it. */
export const proofs = pgTable(
  "proofs",
  {
    restorationId: uuid()
      .notNull()
      .references(() => photos.id, { onDelete: "cascade" }),
    version: integer().notNull(),
    format: text({ enum: PHOTO_FORMATS }).notNull(),
    /** Set by a migration, on TIFFs whose previews may rest on a reading as linear light. */
    isLiftedIfDark: boolean().notNull().default(false),
    /** Who delivered it. */
    artistId: uuid().references(() => users.id, { onDelete: "set null" }),
    changeRequest: text(),
    /** How often changes to it were asked for: more than once only after a refusal. */
    changeRounds: integer().notNull().default(0),
    /** Why the artist would not make those changes. */
    declineReason: text(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.restorationId, table.version] }),
    index("proofs_artist_idx").on(table.artistId),
  ],
);
export type ProofRow = typeof proofs.$inferSelect;
