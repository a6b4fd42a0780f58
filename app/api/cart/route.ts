import { cartReply } from "@/lib/domain/replies/cart";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { clearCart } from "@/lib/use-cases/cart/change-cart";
import { getCart } from "@/lib/use-cases/cart/get-cart";

export const GET = route({
  summary: "The cart and its totals",
  access: "guest",
  reply: data(cartReply),
  handle: ({ caller }) => getCart(caller.id),
});

export const DELETE = route({
  summary: "Empty the cart",
  access: "user",
  reply: DONE,
  handle: ({ caller }) => clearCart(caller.id),
});
