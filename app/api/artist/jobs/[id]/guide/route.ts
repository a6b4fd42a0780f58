import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { ARTIST_FILE_LIMIT } from "@/lib/http/read-request";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { guideDraft } from "@/lib/use-cases/artist/make-draft";

export const POST = route({
  summary: "Add a rebuilt picture to start from, made from one that was generated elsewhere",
  access: "artist",
  body: fileSourceSchema,
  fileLimit: ARTIST_FILE_LIMIT,
  reply: DONE,
  handle: ({ caller, params, body }) => guideDraft(caller, params.id, body),
});
