import { adminRoute, ok } from "@/lib/http/route";
import { cancelPrints } from "@/lib/use-cases/admin/orders/print-actions";

export const POST = adminRoute(async ({ caller, params }) => {
  await cancelPrints(caller, params.id);
  return ok();
});
