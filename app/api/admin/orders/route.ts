import { ordersQuerySchema } from "@/lib/domain/schemas/admin";
import { flatReply } from "@/lib/http/flat-reply";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute } from "@/lib/http/route";
import { listAllOrders } from "@/lib/use-cases/admin/orders/list-orders";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await listAllOrders(readQuery(request, ordersQuerySchema))),
);
