import { suggestionSchema } from "@/lib/domain/schemas/albums";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { DONE } from "@/lib/http/replies";
import { suggest } from "@/lib/use-cases/albums/suggestions";
import { countAttempt } from "@/lib/use-cases/rate-limit";

export const POST = route({
  summary: "Suggest a name or a story, if the owner allows it",
  access: "signed",
  body: suggestionSchema,
  reply: DONE,
  async handle({ request, params, body }) {
    await countAttempt("suggestionByAddress", clientAddressOf(request));
    await suggest(params.token, params.id, body);
  },
});
