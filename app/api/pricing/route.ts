import { quoteBatch } from "@/lib/domain/money/pricing";
import { batchQuoteReply } from "@/lib/domain/replies/cart";
import { pricingQuerySchema } from "@/lib/domain/schemas/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getPrices } from "@/lib/use-cases/money/get-prices";

export const GET = route({
  summary: "The price of a batch. `discount` is a percentage",
  access: "public",
  query: pricingQuerySchema,
  reply: data(batchQuoteReply),
  handle: async ({ query }) => quoteBatch(await getPrices(), query.mode, query.count),
});
