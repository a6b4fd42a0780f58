import { ok, userRoute } from "@/lib/http/route";
import { getOrder } from "@/lib/use-cases/orders/get-orders";

export const GET = userRoute(async ({ caller, params }) =>
  ok(await getOrder(caller.id, params.id)),
);
