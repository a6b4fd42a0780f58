import { allowancesReply } from "@/lib/domain/replies/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getAllowances } from "@/lib/use-cases/photos/unpaid-limits";

export const GET = route({
  summary: "How many more unpaid restorations the caller may start, by mode",
  access: "guest",
  reply: data(allowancesReply),
  handle: ({ caller }) => getAllowances(caller.id),
});
