import { z } from "zod";
import { idField, optionalLine, requiredLine, trueOrFalse } from "./fields";

/** An empty text brings the default back. */
export const shopProfileSchema = z.object({
  name: optionalLine("Shop name", 40),
  headline: optionalLine("Headline", 80),
  introduction: optionalLine("Introduction", 300),
  accent: z
    .string("Accent color must be text")
    .toLowerCase()
    .regex(/^(#[0-9a-f]{6})?$/, "Accent color must look like #8a3f1d")
    .default(""),
  allowsGuests: trueOrFalse("allowsGuests").default(true),
});
export type ShopProfileChange = z.output<typeof shopProfileSchema>;

export const newExampleSchema = z.object({
  beforeUploadId: idField("beforeUploadId"),
  afterUploadId: idField("afterUploadId"),
  caption: requiredLine("Caption", 160),
});
export type NewExample = z.output<typeof newExampleSchema>;

export const serviceCheckSchema = z.object({ name: requiredLine("name") });
