import { adminRoute, ok } from "@/lib/http/route";
import { getOrderDetails } from "@/lib/use-cases/admin/orders/get-order-details";

export const GET = adminRoute(async ({ params }) => ok(await getOrderDetails(params.id)));
