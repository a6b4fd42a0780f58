import { z } from "zod";
import { manyPhotosSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { addManyToCart } from "@/lib/use-cases/cart/add-to-cart";

export const POST = route({
  summary:
    "Add completed restorations: all or none, passing over those that are paid or in the cart",
  access: "user",
  body: manyPhotosSchema,
  reply: data(z.object({ count: z.int() })),
  handle: ({ caller, body }) => addManyToCart(caller.id, body.restorationIds),
});
