import { refundSchema } from "@/lib/domain/schemas/admin";
import { readJson } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { refundOrder } from "@/lib/use-cases/admin/orders/refund-order";

export const POST = adminRoute(async ({ request, caller, params }) =>
  ok(await refundOrder(caller, params.id, await readJson(request, refundSchema))),
);
