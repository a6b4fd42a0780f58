import { suggestionSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { DONE } from "@/lib/http/replies";
import { suggest } from "@/lib/use-cases/albums/suggestions";

export const POST = route({
  summary: "Suggest a name or a story, if the owner allows it",
  access: "signed",
  body: suggestionSchema,
  addressLimit: "suggestionByAddress",
  reply: DONE,
  handle: ({ params, body }) => suggest(params.token, params.id, body),
});
