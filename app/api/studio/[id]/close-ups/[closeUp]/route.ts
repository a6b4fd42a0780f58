import { closeUpQuerySchema } from "@/lib/domain/schemas/studio";
import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getCloseUp } from "@/lib/use-cases/studio/close-ups";

// It may wait for the full-size picture.
export const maxDuration = 300;

export const GET = route({
  summary: "A close-up at full resolution, watermarked until the photo is paid for",
  access: "guest",
  query: closeUpQuerySchema,
  reply: file("image/jpeg"),
  handle: ({ caller, params, query }) => getCloseUp(caller, params.id, params.closeUp, query),
});
