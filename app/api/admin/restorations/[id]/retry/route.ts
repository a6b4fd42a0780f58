import { adminRoute, ok } from "@/lib/http/route";
import { retryFailedRestoration } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const POST = adminRoute(async ({ caller, params }) => {
  await retryFailedRestoration(caller, params.id);
  return ok();
});
