import { archiveQuerySchema } from "@/lib/domain/schemas/photos";
import { ZIP } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getOrderArchive } from "@/lib/use-cases/results/archives/get-archives";

export const maxDuration = 300;

export const GET = route({
  summary: "The order's paid photos",
  access: "user",
  query: archiveQuerySchema,
  reply: ZIP,
  handle: ({ caller, params, query }) => getOrderArchive(caller.id, params.id, query),
});
