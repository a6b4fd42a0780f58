import { changePaidPrintSchema } from "@/lib/domain/schemas/cart";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { changePaidPrint } from "@/lib/use-cases/prints/parcels/change-paid-print";

export const PUT = route({
  summary: "Change a paid print's crop and its parcel's address, by the id of its order line",
  access: "user",
  body: changePaidPrintSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => changePaidPrint(caller.id, params.id, body),
});
