import { historyReply } from "@/lib/domain/replies/photos";
import { historySearchSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { flat } from "@/lib/http/replies";
import { getHistory } from "@/lib/use-cases/photos/get-photos";

export const GET = route({
  summary:
    "The caller's restorations that match, newest first; all of them unless `limit` is given",
  access: "guest",
  query: historySearchSchema,
  reply: flat(historyReply),
  handle: ({ caller, query }) => getHistory(caller, query),
});
