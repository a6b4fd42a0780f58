import { z } from "zod";
import type { Caption } from "@/lib/domain/albums/caption";
import { MAX_SELECTED } from "@/lib/domain/selection/selection";
import { captionChangeSchema } from "./albums";
import { idField } from "./fields";
import { noteField } from "./photos";

export const manySchema = z.object({
  ids: z
    .array(idField("An id in ids").toLowerCase(), "ids must be a list of ids")
    .min(1, "Please choose at least one photo")
    .max(MAX_SELECTED, `Please choose at most ${MAX_SELECTED} photos at a time`)
    .overwrite((ids) => [...new Set(ids)]),
});

export const manyHandOffSchema = manySchema.extend({ note: noteField.optional() });

export const manyAlbumSchema = manySchema.extend({ albumId: idField("albumId") });

/** An empty field is left out, so that one caption for many never erases anything. */
function filledIn(caption: Partial<Caption>): Partial<Caption> {
  return Object.fromEntries(Object.entries(caption).filter(([, value]) => value?.length > 0));
}

export const manyCaptionSchema = manySchema.extend({
  caption: captionChangeSchema
    .overwrite(filledIn)
    .refine((caption) => Object.keys(caption).length > 0, "Please fill in at least one field"),
});
