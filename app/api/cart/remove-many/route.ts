import { z } from "zod";
import { manyPhotosSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { removeManyFromCart } from "@/lib/use-cases/cart/change-cart";

export const POST = route({
  summary: "Take restorations out of the cart, with their prints",
  access: "user",
  body: manyPhotosSchema,
  reply: data(z.object({ count: z.int() })),
  handle: ({ caller, body }) => removeManyFromCart(caller.id, body.restorationIds),
});
