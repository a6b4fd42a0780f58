import { cartItemReply } from "@/lib/domain/replies/cart";
import { cartQuantitySchema } from "@/lib/domain/schemas/cart";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getCartItem, removeCartItem } from "@/lib/use-cases/cart/change-cart";

export const PUT = route({
  summary: "Accepts a quantity, which always stays 1",
  access: "user",
  body: cartQuantitySchema,
  reply: data(cartItemReply),
  handle: ({ caller, params }) => getCartItem(caller.id, params.id),
});

export const DELETE = route({
  summary: "Remove a restoration",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => removeCartItem(caller.id, params.id),
});
