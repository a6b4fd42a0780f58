import { resendPrintSchema } from "@/lib/domain/schemas/admin";
import { readJson } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { reprint } from "@/lib/use-cases/admin/orders/print-actions";

export const POST = adminRoute(async ({ request, caller, params }) => {
  await reprint(caller, params.id, (await readJson(request, resendPrintSchema)).recipient);
  return ok();
});
