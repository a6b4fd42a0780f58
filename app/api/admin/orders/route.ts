import { ordersQuerySchema } from "@/lib/domain/schemas/admin";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute, flatReply } from "@/lib/http/route";
import { listAllOrders } from "@/lib/use-cases/admin/orders/list-orders";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await listAllOrders(readQuery(request, ordersQuerySchema))),
);
