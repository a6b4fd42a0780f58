import { cartReply } from "@/lib/domain/replies/cart";
import { putBackSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { putBack } from "@/lib/use-cases/cart/change-cart";

export const POST = route({
  summary: "Undo the removal of these lines, within an hour",
  access: "user",
  body: putBackSchema,
  reply: data(cartReply),
  handle: ({ caller, body }) => putBack(caller.id, body.ids),
});
