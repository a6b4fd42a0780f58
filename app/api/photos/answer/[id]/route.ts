import { answerSchema } from "@/lib/domain/schemas/artist";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { answerArtist } from "@/lib/use-cases/artist/questions";

export const POST = route({
  summary: "Answer an artist's question",
  access: "user",
  body: answerSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => answerArtist(caller.id, params.id, body),
});
