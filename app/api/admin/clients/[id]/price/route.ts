import { clientPriceSchema } from "@/lib/domain/schemas/clients";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setClientPrice } from "@/lib/use-cases/admin/clients/manage-batch";

export const PUT = route({
  summary: "Set a batch's price per photo, or null for list prices",
  access: "admin",
  body: clientPriceSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => setClientPrice(caller, params.id, body.price),
});
