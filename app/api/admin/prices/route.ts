import { editablePricesReply } from "@/lib/domain/replies/money";
import { priceChangeSchema } from "@/lib/domain/schemas/money";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { changePrices, getEditablePrices } from "@/lib/use-cases/admin/money/edit-prices";

export const GET = route({
  summary: "The prices, their defaults and their revision",
  access: "admin",
  reply: data(editablePricesReply),
  handle: () => getEditablePrices(),
});

export const PUT = route({
  summary: "Replace the prices",
  access: "admin",
  body: priceChangeSchema,
  reply: data(editablePricesReply),
  handle: ({ caller, body }) => changePrices(caller, body.prices, body.revision),
});
