import { z } from "zod";

const share = z.number().min(0).max(1);
const measured = z.object({ before: z.number(), after: z.number() });

/** The ninths of a photo, row by row. */
export const PLACES = [
  "top left",
  "top",
  "top right",
  "left",
  "middle",
  "right",
  "bottom left",
  "bottom",
  "bottom right",
] as const;

const feature = z.enum(["eye", "nose", "mouth"]);

export const verdictSchema = z.object({
  state: z.enum(["finished", "nearly_finished", "needs_artist"]),
  /** Where marks remain or a wide loss was guessed. */
  places: z.array(z.enum(PLACES)),
  /** What was painted anew on a face, rather than uncovered. */
  guessedFeatures: z.array(feature),
  /** Those of them of which hardly anything was left. */
  lostFeatures: z.array(feature),
});

/** A spot that may be damage or may belong to the picture, and was left as it is. */
export const suggestionSchema = z.object({
  chance: share,
  /** Points of x and y, as shares of the photo's width and height. */
  outline: z.array(z.array(z.number())),
});

/** A large, compact repair on a person, which may have removed something real. */
const removalSchema = suggestionSchema.extend({
  /** A point inside it, like those of its outline. Keep there restores it alone. */
  middle: z.array(z.number()),
});

const shares = z.object({
  left: z.number(),
  top: z.number(),
  width: z.number(),
  height: z.number(),
});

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
    hadStains: z.boolean(),
    wasNegative: z.boolean(),
  }),
  /** How sure the engine is that the scan is a negative. Older reports lack it. */
  negativeChance: share.optional(),
  /** Levels of 255 between the darkest and lightest tones. */
  contrast: measured,
  /** Grain in the smoother parts of the picture, in levels of 255. */
  noise: measured,
  /** How much of a strong edge's rise happens within two pixels, from 0 to 1. */
  sharpness: measured,
  /** How many times longer option3 is than the upload. */
  enlargement: z.number().min(1),
  unmended: z.object({ largeLoss: z.boolean(), damageAcrossFace: z.boolean() }),
  /** Its state is null where the engine that made the report gave none. */
  verdict: verdictSchema.extend({ state: verdictSchema.shape.state.nullable() }),
  suggestions: z.array(suggestionSchema),
  /** The likeliest to have been real comes first. */
  removals: z.array(removalSchema),
  /** Whether a paper texture or a halftone screen was taken out of option2 and option3. */
  removedPattern: z.boolean(),
  /** Whether mottle and faint marks were visibly evened out of option2 and option3. */
  evenedWear: z.boolean(),
  /** How many pupils that a flash had lit are dark again in option2 and option3. */
  redEyes: z.number().int(),
  /** Whether In Color has few colours. False without that option, and where it was not recorded. */
  isNearlyGrey: z.boolean(),
  /** The one-tap edits that would help. */
  offers: z.object({
    /** Whether `isBackdropEvened` can be set. */
    evenBackdrop: z.boolean(),
    /** The `crop` that leaves out a border, a mount or a torn edge. */
    trim: shares.nullable(),
  }),
  /** Each face from the front, largest first. */
  faces: z.array(shares),
  /** Null where it was not recorded. */
  usedDinov2: z.boolean().nullable(),
});
