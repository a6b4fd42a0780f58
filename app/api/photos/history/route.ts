import { historyReply } from "@/lib/domain/replies/photos";
import { historyQuerySchema } from "@/lib/domain/schemas/photos";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getHistory } from "@/lib/use-cases/restorations/get-restorations";

export const GET = route({
  summary: "The caller's restorations, newest first; all of them unless `limit` is given",
  access: "guest",
  query: historyQuerySchema,
  reply: flat(historyReply),
  handle: ({ caller, query }) => getHistory(caller, query),
});
