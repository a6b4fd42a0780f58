import { historyFiltersReply } from "@/lib/domain/replies/albums";
import { route } from "@/lib/http/route";
import { data } from "@/lib/http/replies";
import { getHistoryFilters } from "@/lib/use-cases/albums/get-history-filters";

export const GET = route({
  summary: "The albums, people and decades that History can be filtered by",
  access: "user",
  reply: data(historyFiltersReply),
  handle: ({ caller }) => getHistoryFilters(caller.id),
});
