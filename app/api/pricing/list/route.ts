import { toDollars } from "@/lib/domain/money/money";
import { convertPrices } from "@/lib/domain/money/price-list";
import { priceListReply } from "@/lib/domain/replies/money";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getPrices } from "@/lib/use-cases/money/get-prices";

export const GET = route({
  summary: "Every price. Null means not on sale",
  access: "public",
  reply: data(priceListReply),
  handle: async () => convertPrices(await getPrices(), toDollars),
});
