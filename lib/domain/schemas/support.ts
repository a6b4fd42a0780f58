import { z } from "zod";
import { SUPPORT_STATUSES } from "@/lib/domain/shop/support";
import { usersQuerySchema } from "./admin";
import { idField, oneOf, paragraphs, trueOrFalse } from "./fields";

export const supportQuerySchema = usersQuerySchema
  .pick({ page: true, limit: true, search: true })
  .extend({ status: oneOf("status", SUPPORT_STATUSES).default("open") });
export type SupportQuery = z.output<typeof supportQuerySchema>;

export const supportAnswerSchema = z.object({
  message: paragraphs("Your answer", 5000).min(1, "Your answer is required"),
  closes: trueOrFalse("closes").default(false),
  answerId: idField("answerId").optional().describe("A repeat with the same id is mailed once"),
});
export type SupportAnswer = z.output<typeof supportAnswerSchema>;

export const supportStatusSchema = z.object({ status: oneOf("status", SUPPORT_STATUSES) });
