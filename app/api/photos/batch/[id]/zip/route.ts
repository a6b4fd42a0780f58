import { archiveQuerySchema } from "@/lib/domain/schemas/photos";
import { ZIP } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getBatchArchive } from "@/lib/use-cases/results/archives/get-archives";

export const maxDuration = 300;

export const GET = route({
  summary: "The paid photos of that batch",
  access: "user",
  query: archiveQuerySchema,
  reply: ZIP,
  handle: ({ caller, params, query }) => getBatchArchive(caller, params.id, query),
});
