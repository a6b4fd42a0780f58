import { z } from "zod";

/** What an upload has to do with the caller's other photos and uploads. */
export const relationsReply = z.object({
  /** It is blank or written-on paper. */
  looksLikeBack: z.boolean(),
  /** The photos of a file sent in the last day, whose back it is by its name and its look. */
  sentFront: z.object({ name: z.string(), ids: z.array(z.guid()) }).nullable(),
  /** For each photo on it: a restoration, and the open uploads, that show the same print. */
  copies: z.array(
    z.object({
      photo: z.object({ id: z.guid(), name: z.string(), isPaid: z.boolean() }).nullable(),
      uploads: z.array(z.object({ uploadId: z.guid(), page: z.int() })),
    }),
  ),
});
export type Relations = z.infer<typeof relationsReply>;
