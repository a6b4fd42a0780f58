import { ok, userRoute } from "@/lib/http/route";
import { listOrders } from "@/lib/use-cases/orders/get-orders";

export const GET = userRoute(async ({ caller }) => ok(await listOrders(caller.id)));
