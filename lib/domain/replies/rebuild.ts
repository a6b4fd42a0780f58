import { z } from "zod";
import { boxInShares, pixelSize } from "./fields";

export const rebuildFindings = z.object({
  /** Of the generated picture, in whose pixels its strokes are given. */
  size: pixelSize,
  /** On the generated picture, largest first. */
  faces: z.array(
    z.object({
      box: boxInShares,
      outcome: z.enum(["put_back", "too_small", "lost", "other_person", "missing"]),
    }),
  ),
  /** The part of the picture that has no source in the print. */
  inventedShare: z.number(),
});

/** One generated picture of a photo. */
export const rebuildTry = rebuildFindings.extend({ id: z.guid() });
export type RebuildTry = z.infer<typeof rebuildTry>;
