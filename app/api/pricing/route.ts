import { quoteBatch } from "@/lib/domain/pricing";
import { batchQuoteReply } from "@/lib/domain/replies/cart";
import { pricingQuerySchema } from "@/lib/domain/schemas/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";

export const GET = route({
  summary: "The price of a batch. `discount` is a percentage",
  access: "public",
  query: pricingQuerySchema,
  reply: data(batchQuoteReply),
  handle: ({ query }) => quoteBatch(query.mode, query.count),
});
