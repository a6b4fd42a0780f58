import { captionReply } from "@/lib/domain/replies/captions";
import { captionChangeSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { data } from "@/lib/http/replies";
import { saveCaption } from "@/lib/use-cases/albums/captions";

export const PATCH = route({
  summary: "Change a photo's title, people, date, place or story. Fields left out stay",
  access: "user",
  body: captionChangeSchema,
  reply: data(captionReply),
  handle: ({ caller, params, body }) => saveCaption(caller.id, params.id, body),
});
