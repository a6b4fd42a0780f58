import { cartItemReply } from "@/lib/domain/replies/cart";
import { addToCartSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { addToCart } from "@/lib/use-cases/cart/add-to-cart";

export const POST = route({
  summary: "Add a completed, unpaid restoration",
  access: "user",
  body: addToCartSchema,
  reply: data(cartItemReply, 201),
  handle: ({ caller, body }) => addToCart(caller.id, body.restorationId),
});
