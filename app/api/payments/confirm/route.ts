import { orderReply } from "@/lib/domain/replies/orders";
import { sessionSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { confirmPayment } from "@/lib/use-cases/orders/confirm-payment";

export const POST = route({
  summary: "Ask the provider about a checkout, and settle it if paid",
  access: "user",
  body: sessionSchema,
  reply: data(orderReply),
  handle: ({ caller, body }) => confirmPayment(caller.id, body.sessionId),
});
