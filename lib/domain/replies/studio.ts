import { z } from "zod";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { guideFindingsSchema } from "@/lib/domain/schemas/restoration-report";
import { editsSchema } from "@/lib/domain/schemas/studio";
import { HOSTED_STATUSES, HOSTED_TOOLS } from "@/lib/domain/studio/hosted";
import { dollars, text } from "./fields";

const hostedTool = z.object({
  /** Of the latest call, like the status; null before the first. */
  callId: z.guid().nullable(),
  status: z.enum(HOSTED_STATUSES).nullable(),
  message: text,
  /** Whether there is a result that can be switched on and off without another call. */
  hasResult: z.boolean(),
});
export type HostedToolState = z.infer<typeof hostedTool>;

const hosted = z.object({
  provider: z.string(),
  needsVerifiedEmail: z.boolean(),
  tools: z.record(z.enum(HOSTED_TOOLS), hostedTool),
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
  }),
  closeUps: z.array(z.object({ id: z.guid(), left: z.int(), top: z.int(), side: z.int() })),
  /** The photos of this batch that have gone to an artist. */
  handedOverIds: z.array(z.string()),
  /** The latest guide, from the hosted model or the customer, and what the one in use was used for. */
  guide: hostedTool.extend({ findings: guideFindingsSchema.nullable() }),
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
