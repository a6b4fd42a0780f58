import { orderReply } from "@/lib/domain/replies/orders";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getOrder } from "@/lib/use-cases/orders/get-orders";

export const GET = route({
  summary: "One order",
  access: "user",
  reply: data(orderReply),
  handle: ({ caller, params }) => getOrder(caller.id, params.id),
});
