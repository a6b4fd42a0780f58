import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { ARTIST_FILE_LIMIT } from "@/lib/http/read-request";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { deliverJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = route({
  summary: "Deliver a proof",
  access: "artist",
  body: fileSourceSchema,
  fileLimit: ARTIST_FILE_LIMIT,
  reply: DONE,
  handle: ({ caller, params, body }) => deliverJob(caller, params.id, body),
});
