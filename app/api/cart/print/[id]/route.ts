import { printCartItemReply } from "@/lib/domain/replies/cart";
import { changePrintSchema } from "@/lib/domain/schemas/cart";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { changePrint } from "@/lib/use-cases/cart/cart-prints";
import { removePrintItem } from "@/lib/use-cases/cart/change-cart";

export const PUT = route({
  summary: "Change a print's copies, crop, frame, address, shipping or gift message",
  access: "user",
  body: changePrintSchema,
  reply: data(printCartItemReply),
  handle: ({ caller, params, body }) => changePrint(caller.id, params.id, body),
});

export const DELETE = route({
  summary: "Remove a print",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => removePrintItem(caller.id, params.id),
});
