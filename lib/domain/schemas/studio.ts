import { z } from "zod";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { PRINT_TONES, SMALLEST_CROP } from "@/lib/domain/studio/adjustments";
import { BRUSHES, MAX_COLOUR_HINTS, TOO_MANY_HINTS } from "@/lib/domain/studio/edits";
import { HOSTED_TOOLS } from "@/lib/domain/studio/hosted";
import { idField, oneOf, trueOrFalse, wholeNumber } from "./fields";
import { noteField } from "./photos";

const coordinate = z.number("A coordinate must be a number");

const point = z.tuple([coordinate, coordinate], "A point must be [x, y]");

const markId = (kind: string) =>
  z
    .string(`A ${kind}'s id must be text`)
    .regex(/^[\w-]{1,40}$/, `A ${kind}'s id must be 1 to 40 letters, digits or dashes`)
    .optional();

const strokeSchema = z
  .object(
    {
      id: markId("stroke"),
      brush: oneOf("brush", BRUSHES),
      radius: z.number("radius must be a number").min(1, "radius must be at least 1 pixel"),
      points: z.array(point, "points must be a list").min(1, "A stroke needs at least one point"),
      isGentle: trueOrFalse("isGentle").optional(),
      isWholeRepair: trueOrFalse("isWholeRepair").optional(),
      includesJoined: trueOrFalse("includesJoined").optional(),
      source: point.optional(),
      isMirrored: trueOrFalse("isMirrored").optional(),
    },
    "A stroke must have a brush, a radius and points",
  )
  .refine(
    ({ brush, source }) => (brush === "copy") === (source !== undefined),
    "A Copy stroke needs a source, and no other stroke has one",
  );

const rebuiltStrokeSchema = strokeSchema
  .safeExtend({ rebuildId: idField("rebuildId") })
  .refine(({ brush }) => brush === "mend", "The Rebuilt version takes only Mend strokes");
const rebuiltStrokes = (name: string) =>
  z.array(rebuiltStrokeSchema, `${name} must be a list`).optional();

const share = (name: string, least = 0) =>
  z
    .number(`${name} must be a number`)
    .min(least, `${name} must be from ${least} to 1`)
    .max(1, `${name} must be from ${least} to 1`);

const cropSchema = z
  .object(
    {
      left: share("left"),
      top: share("top"),
      width: share("width", SMALLEST_CROP),
      height: share("height", SMALLEST_CROP),
    },
    "crop must have a left, a top, a width and a height",
  )
  .refine(
    ({ left, top, width, height }) => Math.max(left + width, top + height) < 1.001,
    "The crop must lie on the photo",
  );

const hintSchema = z.object(
  {
    id: markId("hint"),
    x: coordinate,
    y: coordinate,
    colour: z
      .string("colour must be text")
      .regex(/^#[0-9a-f]{6}$/i, "colour must look like #3060a0"),
  },
  "A hint must have an x, a y and a colour",
);

/** What is left out stays as it is. The limits that depend on the photo are checked later. */
export const editsSchema = z.object({
  strokes: z.array(strokeSchema, "strokes must be a list").optional(),
  colourStrength: wholeNumber("colourStrength", 0, 100).optional(),
  isNegative: z.boolean("isNegative must be true, false or null").nullable().optional(),
  addedColour: wholeNumber("addedColour", 0, 100).optional(),
  colourHints: z
    .array(hintSchema, "colourHints must be a list")
    .max(MAX_COLOUR_HINTS, TOO_MANY_HINTS)
    .optional(),
  crop: cropSchema.nullable().optional(),
  turns: wholeNumber("turns", 0, 3).optional(),
  brightness: wholeNumber("brightness", -100, 100).optional(),
  warmth: wholeNumber("warmth", -100, 100).optional(),
  tone: oneOf("tone", PRINT_TONES).optional(),
  isBackdropEvened: trueOrFalse("isBackdropEvened").optional(),
  rebuildId: idField("rebuildId").nullable().optional(),
  likeness: wholeNumber("likeness", 0, 100).optional(),
  rebuiltCrop: cropSchema.nullable().optional(),
  rebuiltTurns: wholeNumber("rebuiltTurns", 0, 3).optional(),
  rebuiltBrightness: wholeNumber("rebuiltBrightness", -100, 100).optional(),
  rebuiltWarmth: wholeNumber("rebuiltWarmth", -100, 100).optional(),
  rebuiltTone: oneOf("rebuiltTone", PRINT_TONES).optional(),
  rebuiltStrokes: rebuiltStrokes("rebuiltStrokes"),
  keepsPastedParts: trueOrFalse("keepsPastedParts").optional(),
});

export const editChangeSchema = editsSchema.extend({
  removeStrokes: z.array(strokeSchema, "removeStrokes must be a list").optional(),
  addStrokes: z.array(strokeSchema, "addStrokes must be a list").optional(),
  removeHints: z.array(hintSchema, "removeHints must be a list").optional(),
  addHints: z.array(hintSchema, "addHints must be a list").optional(),
  removeRebuiltStrokes: rebuiltStrokes("removeRebuiltStrokes"),
  addRebuiltStrokes: rebuiltStrokes("addRebuiltStrokes"),
});

export const newCloseUpSchema = z.object({
  x: z.number("x must be a number"),
  y: z.number("y must be a number"),
});

export const closeUpQuerySchema = z.object({
  option: oneOf("option", ["original", ...RESULT_OPTIONS]).optional(),
});
export type CloseUpQuery = z.output<typeof closeUpQuerySchema>;

export const hostedCallSchema = z.object({
  tool: oneOf("tool", HOSTED_TOOLS),
  /** Other photos, such as the rest of its batch, to send with it, unless they have been sent. */
  alsoIds: z
    .array(idField("An id in alsoIds"), "alsoIds must be a list")
    .max(200, "alsoIds can name at most 200 photos")
    .optional(),
});
export type HostedRequest = z.output<typeof hostedCallSchema>;

export const MAX_SPOTS = 12;

export const handOffSchema = z.object({
  note: noteField.optional(),
  /** In shares of the photo's sides. */
  spots: z
    .array(z.tuple([share("x"), share("y")], "A spot must be [x, y]"), "spots must be a list")
    .max(MAX_SPOTS, `At most ${MAX_SPOTS} spots can be marked`)
    .optional(),
  /** Another photo of the same person. */
  referenceUploadId: idField("referenceUploadId").optional(),
});
export type HandOff = z.output<typeof handOffSchema>;

export const choiceSchema = z.object({ option: oneOf("option", RESULT_OPTIONS) });

export const faceQuerySchema = z.object({
  side: oneOf("side", ["before", "generated", "after"]).default("after"),
  /** The faces of Rebuilt have numbers of their own, and only they have a `generated` side. */
  option: oneOf("option", ["option2", "rebuilt"]).default("option2"),
});
export type FaceQuery = z.output<typeof faceQuerySchema>;

export const shareSchema = z.object({ option: oneOf("option", RESULT_OPTIONS).optional() });
