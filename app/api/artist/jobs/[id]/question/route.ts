import { questionSchema } from "@/lib/domain/schemas/artist";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { askCustomer, dropQuestion } from "@/lib/use-cases/artist/questions";

export const POST = route({
  summary: "Ask the customer a question, which stops the job's clock",
  access: "artist",
  body: questionSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => askCustomer(caller, params.id, body.question),
});

export const DELETE = route({
  summary: "Go on without an answer",
  access: "artist",
  reply: DONE,
  handle: ({ caller, params }) => dropQuestion(caller, params.id),
});
