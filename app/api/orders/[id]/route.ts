import { orderReply } from "@/lib/domain/replies/orders";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getCurrentOrder } from "@/lib/use-cases/cart/outdated-checkouts";

export const GET = route({
  summary: "One order",
  access: "user",
  reply: data(orderReply),
  handle: ({ caller, params }) => getCurrentOrder(caller.id, params.id),
});
