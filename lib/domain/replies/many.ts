import { z } from "zod";
import { PHOTO_STATUSES } from "@/lib/domain/photos/photos";

/** Every id that was sent is in one of the two lists. */
export const manyOutcomeReply = z.object({
  done: z.array(z.guid()),
  /** With the error that the route for one photo would give. */
  refused: z.array(z.object({ id: z.guid(), code: z.string(), message: z.string() })),
});
export type ManyOutcome = z.infer<typeof manyOutcomeReply>;

/** Null in a shop without a hosted model. */
export const rebuildTermsReply = z
  .object({
    provider: z.string(),
    /** How many more photos the caller can send today. */
    remaining: z.int(),
  })
  .nullable();
export type RebuildTerms = z.infer<typeof rebuildTermsReply>;

export const batchWorkReply = z.object({
  handedOverIds: z.array(z.guid()),
  /** The artists' jobs that came of those. */
  artistJobs: z.array(
    z.object({
      photoId: z.guid(),
      id: z.guid(),
      status: z.enum(PHOTO_STATUSES),
      hasQuestion: z.boolean(),
    }),
  ),
  rebuildingIds: z.array(z.guid()),
  /** Every try at rebuilding these has failed. */
  failedRebuildIds: z.array(z.guid()),
});
export type BatchWork = z.infer<typeof batchWorkReply>;
