import { orderReply } from "@/lib/domain/replies/orders";
import { sessionSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { placeFreeOrder } from "@/lib/use-cases/cart/place-order";

export const POST = route({
  summary: "Finish a checkout whose total is zero",
  access: "user",
  body: sessionSchema,
  reply: data(orderReply),
  handle: ({ caller, body }) => placeFreeOrder(caller.id, body.sessionId),
});
