import { choiceSchema } from "@/lib/domain/schemas/studio";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { chooseOption } from "@/lib/use-cases/studio/choose-option";

export const PUT = route({
  summary: "Choose the version that the results open on, and that a ZIP holds",
  access: "guest",
  body: choiceSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => chooseOption(caller.id, params.id, body.option),
});
