import { profitReply } from "@/lib/domain/replies/money";
import { profitQuerySchema } from "@/lib/domain/schemas/money";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getProfit } from "@/lib/use-cases/admin/money/get-profit";

export const GET = route({
  summary: "Sales, costs and profit, in all and per campaign",
  access: "admin",
  query: profitQuerySchema,
  reply: flat(profitReply),
  handle: ({ query }) => getProfit(query),
});
