import { z } from "zod";
import { orderReply } from "@/lib/domain/replies/orders";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listOrders } from "@/lib/use-cases/orders/get-orders";

export const GET = route({
  summary: "The caller's orders, newest first",
  access: "user",
  reply: data(z.array(orderReply)),
  handle: ({ caller }) => listOrders(caller.id),
});
