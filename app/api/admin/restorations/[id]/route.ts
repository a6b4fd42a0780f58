import { adminRoute, ok } from "@/lib/http/route";
import { deleteAnyRestoration } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const DELETE = adminRoute(async ({ caller, params }) => {
  await deleteAnyRestoration(caller, params.id);
  return ok();
});
