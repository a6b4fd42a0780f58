import { orderListReply } from "@/lib/domain/replies/admin-records";
import { ordersQuerySchema } from "@/lib/domain/schemas/admin";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listAllOrders } from "@/lib/use-cases/admin/orders/list-orders";

export const GET = route({
  summary: "Search everyone's orders",
  access: "admin",
  query: ordersQuerySchema,
  reply: flat(orderListReply),
  handle: ({ query }) => listAllOrders(query),
});
