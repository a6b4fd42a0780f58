import { z } from "zod";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { editsSchema } from "@/lib/domain/schemas/studio";
import { HOSTED_STATUSES } from "@/lib/domain/studio/hosted";
import { dollars, text } from "./fields";
import { resultSizes } from "./photos";
import { rebuildTry } from "./rebuild";

const rebuild = z.object({
  /** Of the latest generated picture, hosted or brought, like the next three; null before the first. */
  callId: z.guid().nullable(),
  status: z.enum(HOSTED_STATUSES).nullable(),
  message: text,
  isOwnPicture: z.boolean(),
  /** Those that were taken, oldest first. */
  tries: z.array(rebuildTry),
});

const hosted = z.object({
  provider: z.string(),
  /** The batch's other photos that are not finished, and have not been sent. */
  unfinishedIds: z.array(z.guid()),
});
export type HostedState = z.infer<typeof hosted>;

const shareLink = z.object({ url: z.string(), option: z.enum(RESULT_OPTIONS) });
export type ShareLink = z.infer<typeof shareLink>;

export const studioReply = z.object({
  version: z.int(),
  touchUp: z.object({
    edits: editsSchema.required(),
    /** Names the strokes and settings in force, oldest first. */
    order: z.array(z.string()),
    /** `applying` until its previews are stored and, for a bought photo, its full sizes. */
    status: z.enum(["applied", "applying", "failed"]),
    /** Names the preview that stands in meanwhile; null when there is none. */
    draft: z.int().nullable(),
    /** Of the pictures that are on show, which are the draft's if there is one. */
    sizes: resultSizes,
    /** Whether `keepsPastedParts` makes a difference. */
    hasPastedParts: z.boolean(),
  }),
  closeUps: z.array(z.object({ id: z.guid(), left: z.int(), top: z.int(), side: z.int() })),
  /** The photos of this batch that have gone to an artist. */
  handedOverIds: z.array(z.string()),
  rebuild,
  /** Null when the shop has no hosted model. */
  hosted: hosted.nullable(),
  /** The artist's job made from this AI result, or the AI result behind this artist's job. */
  linkedId: z.guid().nullable(),
  /** What comes off the artist's price. */
  artistCredit: dollars,
  share: shareLink.nullable(),
});
export type Studio = z.infer<typeof studioReply>;

export type TouchUpState = Studio["touchUp"];
