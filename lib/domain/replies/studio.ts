import { z } from "zod";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { editsSchema } from "@/lib/domain/schemas/studio";
import { HOSTED_STATUSES, HOSTED_TOOLS } from "@/lib/domain/studio/hosted";
import { dollars, text } from "./fields";
import { resultSizes } from "./photos";
import { rebuildTry } from "./rebuild";

const latestCall = z.object({
  /** Like the status, null before the first. */
  callId: z.guid().nullable(),
  status: z.enum(HOSTED_STATUSES).nullable(),
  message: text,
  /** Whether this call or an earlier one gave a picture. */
  hasResult: z.boolean(),
});
export type LatestCall = z.infer<typeof latestCall>;

const hosted = z.object({
  provider: z.string(),
  /** Set for a guest or an unverified account while their part of the daily cap is used up. */
  needsVerifiedEmail: z.boolean(),
  tools: z.record(z.enum(HOSTED_TOOLS), latestCall),
  /** The batch's other photos that are not finished, and have not been sent. */
  unfinishedIds: z.array(z.guid()),
  /** Its other photos that are with the provider, and those that came back without a try. */
  workingIds: z.array(z.guid()),
  failedIds: z.array(z.guid()),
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
  /** The latest picture to rebuild from, hosted or brought, and all that were taken, oldest first. */
  guide: latestCall.extend({ tries: z.array(rebuildTry) }),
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
