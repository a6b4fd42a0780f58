import { z } from "zod";
import { RESULT_OPTIONS } from "@/lib/domain/restorations";
import { BRUSHES } from "@/lib/domain/studio/edits";
import { HOSTED_TOOLS } from "@/lib/domain/studio/hosted";
import { oneOf, wholeNumber } from "./fields";
import { noteField } from "./photos";

const coordinate = z.number("A coordinate must be a number");

const strokeSchema = z.object(
  {
    id: z
      .string("A stroke's id must be text")
      .regex(/^[\w-]{1,40}$/, "A stroke's id must be 1 to 40 letters, digits or dashes")
      .optional(),
    brush: oneOf("brush", BRUSHES),
    radius: z.number("radius must be a number").min(1, "radius must be at least 1 pixel"),
    points: z
      .array(z.tuple([coordinate, coordinate], "A point must be [x, y]"), "points must be a list")
      .min(1, "A stroke needs at least one point"),
  },
  "A stroke must have a brush, a radius and points",
);

/** What is left out stays as it is. The limits that depend on the photo are checked later. */
export const editsSchema = z.object({
  strokes: z.array(strokeSchema, "strokes must be a list").optional(),
  colourStrength: wholeNumber("colourStrength", 0, 100).optional(),
  isNegative: z.boolean("isNegative must be true, false or null").nullable().optional(),
  isRebuilt: z.boolean("isRebuilt must be true or false").optional(),
  isColourised: z.boolean("isColourised must be true or false").optional(),
});

export const editChangeSchema = editsSchema.extend({
  removeStrokes: z.array(strokeSchema, "removeStrokes must be a list").optional(),
  addStrokes: z.array(strokeSchema, "addStrokes must be a list").optional(),
});

export const newCloseUpSchema = z.object({
  x: z.number("x must be a number"),
  y: z.number("y must be a number"),
});

export const closeUpQuerySchema = z.object({
  option: oneOf("option", ["original", ...RESULT_OPTIONS]).optional(),
});
export type CloseUpQuery = z.output<typeof closeUpQuerySchema>;

export const hostedCallSchema = z.object({ tool: oneOf("tool", HOSTED_TOOLS) });

export const handOffSchema = z.object({ note: noteField.optional() });

export const shareSchema = z.object({ option: oneOf("option", RESULT_OPTIONS).optional() });
