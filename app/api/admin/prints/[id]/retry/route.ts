import { resendPrintSchema } from "@/lib/domain/schemas/admin";
import { readJson } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { retryPrints } from "@/lib/use-cases/admin/orders/print-actions";

export const POST = adminRoute(async ({ request, caller, params }) => {
  await retryPrints(caller, params.id, (await readJson(request, resendPrintSchema)).recipient);
  return ok();
});
