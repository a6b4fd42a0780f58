import { z } from "zod";
import { pixelSize, text } from "./fields";

const example = pixelSize.extend({ id: z.guid(), caption: z.string() });
export type ShopExample = z.infer<typeof example>;

/** Null stands for the default. */
export const shopProfileReply = z.object({
  name: text,
  defaultName: z.string(),
  headline: text,
  introduction: text,
  accent: text,
  allowsGuests: z.boolean(),
  logo: pixelSize.extend({ id: z.guid() }).nullable(),
  examples: z.array(example),
});
export type ShopProfile = z.infer<typeof shopProfileReply>;

export const checklistReply = z.object({
  steps: z.array(
    z.object({
      title: z.string(),
      isDone: z.boolean(),
      isOptional: z.boolean(),
      advice: z.string(),
    }),
  ),
  /** What `npm run doctor` checks. */
  services: z.array(z.object({ name: z.string(), isSetUp: z.boolean() })),
});
export type Checklist = z.infer<typeof checklistReply>;

export const serviceOutcomeReply = z.object({
  state: z.enum(["ok", "failed", "skipped"]),
  notes: z.array(z.string()),
});
export type ServiceOutcome = z.infer<typeof serviceOutcomeReply>;
