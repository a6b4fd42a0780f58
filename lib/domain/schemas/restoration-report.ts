import { z } from "zod";

const share = z.number().min(0).max(1);
const measured = z.object({ before: z.number(), after: z.number() });

export const restorationReportSchema = z.object({
  repair: z.object({
    /** The part of the picture inside the damage map. */
    share,
    /** Separate cracks, specks and losses. */
    marks: z.number().int(),
  }),
  colour: z.object({
    condition: z.enum(["healthy", "faded", "monochrome"]),
    /** The tint that was taken out, if there was one to speak of. */
    cast: z.enum(["red", "yellow", "green", "blue", "purple"]).nullable(),
  }),
  /** Levels of 255 between the darkest and lightest tones. */
  contrast: measured,
  /** Grain in the smoother parts of the picture, in levels of 255. */
  noise: measured,
  /** How much of a strong edge's rise happens within two pixels, from 0 to 1. */
  sharpness: measured,
  /** How many times longer option3 is than the upload. */
  enlargement: z.number().min(1),
  unmended: z.object({ largeLoss: z.boolean(), damageAcrossFace: z.boolean() }),
});
