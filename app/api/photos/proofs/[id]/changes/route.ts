import { changeRequestSchema } from "@/lib/domain/schemas/artist";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { requestChanges } from "@/lib/use-cases/artist/request-changes";

export const POST = route({
  summary: "Send an unpaid proof back to the artist",
  access: "user",
  body: changeRequestSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => requestChanges(caller.id, params.id, body.message),
});
