import { faceQuerySchema } from "@/lib/domain/schemas/studio";
import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getFace } from "@/lib/use-cases/results/serve/get-face";
export const GET = route({
  summary: "A small crop of a face, from 1, without a watermark",
  access: "guest",
  query: faceQuerySchema,
  reply: file("image/jpeg"),
  handle: ({ caller, params, query }) => getFace(caller, params.id, params.number, query),
});
