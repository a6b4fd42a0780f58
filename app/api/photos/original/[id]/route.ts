import { originalQuerySchema } from "@/lib/domain/schemas/photos";
import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getOriginal } from "@/lib/use-cases/results/serve/get-original";

export const GET = route({
  summary: "A web copy of the upload, or with `download` its exact bytes",
  access: "guest",
  query: originalQuerySchema,
  reply: file(),
  handle: async ({ caller, params, query }) => ({
    ...(await getOriginal(caller, params.id, query)),
    isDownload: query.download,
  }),
});
