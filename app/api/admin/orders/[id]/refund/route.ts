import { refundQuerySchema, refundSchema } from "@/lib/domain/schemas/admin";
import { readJson, readQuery } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { quoteRefund, refundOrder } from "@/lib/use-cases/admin/orders/refund-order";

export const GET = adminRoute(async ({ request, params }) =>
  ok(await quoteRefund(params.id, readQuery(request, refundQuerySchema).lineIds)),
);

export const POST = adminRoute(async ({ request, caller, params }) =>
  ok(await refundOrder(caller, params.id, await readJson(request, refundSchema))),
);
