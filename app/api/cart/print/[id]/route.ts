import { printCartItemReply } from "@/lib/domain/replies/cart";
import { printCopiesSchema } from "@/lib/domain/schemas/cart";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { removePrintItem, setPrintCopies } from "@/lib/use-cases/cart/change-cart";

export const PUT = route({
  summary: "Change a print's copies",
  access: "user",
  body: printCopiesSchema,
  reply: data(printCartItemReply),
  handle: ({ caller, params, body }) => setPrintCopies(caller.id, params.id, body.copies),
});

export const DELETE = route({
  summary: "Remove a print",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => removePrintItem(caller.id, params.id),
});
