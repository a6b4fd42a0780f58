import { supportAnswerSchema } from "@/lib/domain/schemas/support";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { answerSupportRequest } from "@/lib/use-cases/admin/support/answer-request";

export const POST = route({
  summary: "Answer a support request by mail",
  access: "admin",
  body: supportAnswerSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => answerSupportRequest(caller, params.id, body),
});
