import { printCartItemReply } from "@/lib/domain/replies/cart";
import { addPrintSchema } from "@/lib/domain/schemas/cart";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { addPrintToCart } from "@/lib/use-cases/cart/cart-prints";
import { clearPrints } from "@/lib/use-cases/cart/change-cart";

export const POST = route({
  summary:
    "Add a print of a restoration that is paid or in the cart. Sent again with the same `id`, it replaces that line",
  access: "user",
  body: addPrintSchema,
  reply: data(printCartItemReply, 201),
  handle: ({ caller, body }) => addPrintToCart(caller.id, body),
});

export const DELETE = route({
  summary: "Remove every print",
  access: "user",
  reply: DONE,
  handle: ({ caller }) => clearPrints(caller.id),
});
