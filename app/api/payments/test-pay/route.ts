import { orderReply } from "@/lib/domain/replies/orders";
import { sessionSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { payWithTestCheckout } from "@/lib/use-cases/cart/place-order";

export const POST = route({
  summary: "Pay at the test checkout, in local mode only",
  access: "user",
  body: sessionSchema,
  reply: data(orderReply),
  handle: ({ caller, body }) => payWithTestCheckout(caller.id, body.sessionId),
});
