import { boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { RebuildFindings } from "@/lib/domain/rebuild/findings";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import type { Framing } from "@/lib/domain/studio/adjustments";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import type { Stroke } from "@/lib/domain/studio/edits";
import {
  HOSTED_PROVIDERS,
  HOSTED_STATUSES,
  HOSTED_TOOLS,
  type HostedFailure,
  OWN_PICTURE,
  PASTED_KINDS,
} from "@/lib/domain/studio/hosted";
import { createdAt, id, moment, updatedAt } from "./columns";
import { orderLines } from "./orders";
import { photos } from "./photos";
import { users } from "./users";

const photo = () =>
  uuid()
    .notNull()
    .references(() => photos.id, { onDelete: "cascade" });

export const touchUps = pgTable(
  "touch_ups",
  {
    restorationId: photo().primaryKey(),

    /** Names the strokes and settings in force, oldest first, for Undo on a later visit. */
    editOrder: jsonb().$type<string[]>().notNull().default([]),

    /** The version that holds the latest edits. */
    version: integer().notNull(),
    /** A bought photo's touch-up is `previewed` while its full sizes are being made. */
    status: text({ enum: ["applying", "previewed", "applied", "failed"] }).notNull(),
    updatedAt: updatedAt(),
  },
  (table) => [index("touch_ups_status_idx").on(table.status, table.updatedAt)],
);
export type TouchUpRow = typeof touchUps.$inferSelect;

export const closeUps = pgTable(
  "close_ups",
  {
    id: id(),
    restorationId: photo(),
    box: jsonb().$type<CloseUpBox>().notNull(),
    /** The version whose folder holds its pieces. Only a photo without full sizes needs them. */
    cutFromVersion: integer(),
    hasFailed: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index("close_ups_restoration_idx").on(table.restorationId)],
);
export type CloseUpRow = typeof closeUps.$inferSelect;

/** A row outlives its photo and its account by a day, so deleting them resets no daily cap. */
export const hostedCalls = pgTable(
  "hosted_calls",
  {
    id: id(),
    userId: uuid().references(() => users.id, { onDelete: "set null" }),
    restorationId: uuid().references(() => photos.id, { onDelete: "set null" }),
    tool: text({ enum: [...HOSTED_TOOLS, ...PASTED_KINDS] }).notNull(),
    provider: text({ enum: [...HOSTED_PROVIDERS, OWN_PICTURE] }).notNull(),
    status: text({ enum: HOSTED_STATUSES }).notNull().default("working"),
    failure: text().$type<HostedFailure>(),
    findings: jsonb().$type<RebuildFindings>(),
    /** A try's crop and turn, kept here while another is shown. */
    framing: jsonb().$type<Framing>(),
    /** For a pasted repair: the strokes that lie under it. Later ones are painted over it. */
    strokes: jsonb().$type<Stroke[]>().notNull().default([]),
    /** Asked for by a guest, or by an account whose address was not verified. */
    isUnverified: boolean().notNull().default(false),
    /** Set before the provider is asked, so that no retry can ask again. */
    sentAt: moment(),
    /** The provider's name for a call under way, by which a retry picks it up. */
    ticket: text(),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    index("hosted_calls_restoration_idx").on(table.restorationId),
    index("hosted_calls_user_idx").on(table.userId),
    index("hosted_calls_created_idx").on(table.createdAt),
  ],
);
export type HostedCallRow = typeof hostedCalls.$inferSelect;

/** Links an artist's job to the AI result that it was made from. */
export const handOffs = pgTable("hand_offs", {
  artistJobId: photo().primaryKey(),
  aiPhotoId: uuid()
    .unique("hand_offs_ai_photo_unique")
    .references(() => photos.id, { onDelete: "set null" }),
  /** The line that paid for the AI result. Noted when that photo is deleted, so the credit survives. */
  paidLineId: uuid().references(() => orderLines.id, { onDelete: "set null" }),
});

export const shareLinks = pgTable("share_links", {
  restorationId: photo().primaryKey(),
  token: text().notNull().unique("share_links_token_unique"),
  option: text({ enum: RESULT_OPTIONS }).notNull(),
  createdAt: createdAt(),
});
export type ShareLinkRow = typeof shareLinks.$inferSelect;
