import { z } from "zod";
import { PREVIEW_ANSWERS } from "@/lib/domain/marketing/funnel";
import { registerSchema } from "./account";
import { trackingQuerySchema } from "./admin";
import { oneOf, requiredLine, trueOrFalse } from "./fields";

export const arrivalSchema = registerSchema.pick({ trackingData: true });

export const reminderChoiceSchema = z.object({ wantsReminder: trueOrFalse("wantsReminder") });

export const signUpSchema = registerSchema.extend({
  wantsReminder: reminderChoiceSchema.shape.wantsReminder.default(false),
});
export type SignUp = z.output<typeof signUpSchema>;

export const unsubscribeSchema = z.object({ token: requiredLine("The link's token", 200) });

export const previewAnswerSchema = z.object({ answer: oneOf("answer", PREVIEW_ANSWERS) });

export const funnelQuerySchema = trackingQuerySchema.omit({ page: true, limit: true });
export type FunnelQuery = z.output<typeof funnelQuerySchema>;
