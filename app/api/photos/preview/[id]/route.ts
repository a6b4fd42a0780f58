import { resultQuerySchema } from "@/lib/domain/schemas/photos";
import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getResult } from "@/lib/use-cases/results/serve/get-result";

// A download waits for its full-size picture.
export const maxDuration = 300;

export const GET = route({
  summary: "A result: watermarked and at most 1200 px until paid",
  access: "guest",
  query: resultQuerySchema,
  reply: file(),
  handle: async ({ caller, params, query }) => ({
    ...(await getResult(caller, params.id, query)),
    isDownload: query.download,
  }),
});
