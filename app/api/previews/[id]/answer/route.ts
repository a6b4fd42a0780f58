import { previewAnswerSchema } from "@/lib/domain/schemas/arrivals";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { answerPreview } from "@/lib/use-cases/marketing/preview-views";

export const PUT = route({
  summary: "Say what is still wrong with an AI preview",
  access: "guest",
  body: previewAnswerSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => answerPreview(caller.id, params.id, body.answer),
});
